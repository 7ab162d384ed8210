"""Converts mine layouts to and from rows of text.

A layout is `bytes`, one per patch: 1 for a mine and 0 for a safe patch.
"""

import re
from collections.abc import Iterable

from mineswooper.board.grid import Grid
from mineswooper.errors import BadField
from mineswooper.support.arguments import wrong_type
from mineswooper.support.words import counted, quoted

_FROM_TEXT = bytes.maketrans(b".*", b"\0\1")
_TO_TEXT = bytes.maketrans(b"\0\1", b".*")


def layout_from_rows(
    rows: Iterable[str], shape: str = "square", wrap: bool = False
) -> tuple[Grid, bytes]:
    """Parse a grid and its layout from one string per row, with `*` for a mine and `.` for a safe
    patch.
    """
    if not isinstance(rows, Iterable):
        raise wrong_type("rows of * and .", rows)
    rows = rows.split() if isinstance(rows, str) else list(rows)
    if not rows or not all(isinstance(row, str) for row in rows):
        raise BadField("a board is a list of rows, each a string of * and .")
    grid = Grid(len(rows[0]), len(rows), shape, wrap)
    for number, row in enumerate(rows):
        if stray := re.search(r"[^.*]", row):
            raise BadField(f"row {number} has {quoted(stray[0])}, but a board has only * and .")
        if len(row) != grid.width:
            raise BadField(
                f"row {number} has {counted(len(row), 'cell')}, but row 0 has {grid.width}"
            )
    return grid, "".join(rows).encode().translate(_FROM_TEXT)


def layout_rows(grid: Grid, layout: bytes) -> list[str]:
    return grid.split_rows(layout.translate(_TO_TEXT).decode())
