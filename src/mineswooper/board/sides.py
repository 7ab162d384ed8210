"""The four sides of a field, and `Doubts`, which records the sides that may be cut off and the
patches that may be misread.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mineswooper.board.grid import Grid, RowCol
from mineswooper.errors import BadField
from mineswooper.messages import _

SIDES = ("top", "bottom", "left", "right")
DOUBTS_PATTERN = (
    rf"(?:cut(?:[\s,;]++(?:{'|'.join(SIDES)})\??)++[\s,;]*+)?"
    r"(?:doubtful(?:[\s,;]++\d{1,4}[\s,;]++\d{1,4})++[\s,;]*+)?"
)


def in_order(sides: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(sides), key=SIDES.index))


class Doubts(NamedTuple):
    """The sides of a `Crop` that are cut off, and its patches that may be misread.

    An `unsure` side is a cut one that may be the field's real edge. In text it is written as
    `top?`.
    """

    cut: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()
    doubtful: tuple[RowCol, ...] = ()

    @classmethod
    def parse(cls, words: str) -> "Doubts":
        """Parse text that matches `DOUBTS_PATTERN`, such as `cut top left? doubtful 2,3`."""
        words = words.lower()
        numbers = list(map(int, re.findall(r"\d+", words)))
        return cls(
            tuple(side for side in SIDES if side in words),
            tuple(side for side in SIDES if f"{side}?" in words),
            tuple(dict.fromkeys(zip(numbers[::2], numbers[1::2], strict=True))),
        )

    def check(self, grid: Grid) -> None:
        if self.cut and grid.form:
            raise BadField(_("a board that wraps, or is of hexagons, cannot have a cut side"))
        for row, col in self.doubtful:
            if not (0 <= row < grid.height and 0 <= col < grid.width):
                raise BadField(
                    _(
                        "the doubtful cell at row {row}, column {column} is off the board",
                        row=row,
                        column=col,
                    )
                )

    def __str__(self) -> str:
        sides = [f"{side}?" if side in self.unsure else side for side in self.cut]
        places = [f"{row},{col}" for row, col in self.doubtful]
        parts = (("cut", sides), ("doubtful", places))
        return " ".join(" ".join([name, *words]) for name, words in parts if words)


def line_along(grid: Grid, side: str) -> range:
    """The outermost patches on a side."""
    return {
        "top": range(grid.width),
        "bottom": range(grid.area - grid.width, grid.area),
        "left": range(0, grid.area, grid.width),
        "right": range(grid.width - 1, grid.area, grid.width),
    }[side]
