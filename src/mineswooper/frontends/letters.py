"""The ASCII character for each thing that a patch can show, for the front ends that use text."""

from mineswooper.app.view import FADED, Face
from mineswooper.pictures.odds import INTERIOR

LETTERS: dict[int, str] = {
    **{number: str(number) for number in range(1, 9)},
    **{FADED + number: str(number) for number in range(1, 9)},
    Face.BLANK: ".",
    Face.ZERO: "0",
    Face.COVERED: "#",
    INTERIOR: "#",
    Face.FLAG: "F",
    Face.CROSS: "X",
    Face.MINE: "*",
    Face.EXPLODED: "@",
    Face.WRONG_MARK: "!",
    Face.TURNED_SAFE: "-",
    Face.TURNED_MINE: "M",
    Face.TURNED_FATAL: "M",
}
