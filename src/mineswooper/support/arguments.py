"""Builds the errors for arguments of the wrong type, with a suggestion of what to pass instead."""

from typing import Any

from mineswooper.errors import WrongType

_INSTEAD = {
    "a Position": {
        "MineField": "field.position",
        "Analysis": "the position that was analysed",
        "Reading": "reading.position",
        "Board": "MineField.new(code=board.code).position",
        "str": "Position.parse(text)",
        "ndarray": "Position.from_array(numbers, mines)",
        "list": "Position.from_array(numbers, mines)",
    },
    "a MineField": {"Board": "MineField.new(code=board.code)"},
    "rows of * and .": {
        "MineField": "field.rows()",
        "Board": "board.rows, with the board's shape= and wrap= if it has them",
    },
    "a patch as (row, col)": {},
    "text": {"MineField": "str(field.position)", "list": "Position.from_array(numbers, mines)"},
}


def wrong_type(wanted: str, given: object) -> WrongType:
    kind = type(given).__name__
    instead = _INSTEAD[wanted].get(kind)
    return WrongType(f"expected {wanted}, not {kind}" + (f"; try {instead}" if instead else ""))


def as_patch(given: Any) -> tuple[int, int]:
    try:
        row, col = given
    except (TypeError, ValueError):
        raise wrong_type("a patch as (row, col)", given) from None
    return row, col
