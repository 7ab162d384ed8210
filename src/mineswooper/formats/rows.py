"""A board as plain rows of `*` and `.`."""

import re

from mineswooper.errors import BadFile
from mineswooper.files import numbered_lines, squeeze
from mineswooper.formats.record import Record, game_on
from mineswooper.layout import layout_from_rows, layout_rows
from mineswooper.words import counted, quoted

_ROW = re.compile(r"[.*]+")
_START = re.compile(r"#\s*start\s+(\d{1,9})\s*,\s*(\d{1,9})", re.IGNORECASE)


def recognises(text: str) -> bool:
    return any(_ROW.fullmatch(squeeze(line)) for _, line in numbered_lines(text))


def read(text: str) -> Record:
    """Read the first board. A title may come before it, and a comment ends it."""
    rows: list[str] = []
    start = None
    for number, line in numbered_lines(text):
        row = squeeze(line)
        if _ROW.fullmatch(row):
            if rows and len(row) != len(rows[0]):
                length = counted(len(row), "patch")
                raise BadFile(
                    f"line {number}: the row has {length}, but the first has {len(rows[0])}"
                )
            rows.append(row)
        elif line.startswith("#"):
            if rows:
                break
            start = _START.match(line) or start
        elif row and (rows or 2 * len(re.findall(r"[.*]", row)) > len(row)):
            raise BadFile(f"line {number}: a board has only * and ., not {quoted(line)}")
    grid, layout = layout_from_rows(rows)
    first = grid.patch_at(int(start[1]), int(start[2])) if start else None
    return Record("rows", game_on(grid, layout, first))


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    return "".join(f"{row}\n" for row in layout_rows(game.grid, layout)).encode()
