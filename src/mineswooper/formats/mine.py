"""Writes the `.mine` format: a position, with its covered mines too if they are known.

`typed` reads it.
"""

from dataclasses import replace

from mineswooper.board.position import COVERED, MARKED
from mineswooper.formats.format import Detail, Format
from mineswooper.formats.record import Record
from mineswooper.messages import N_


def write(record: Record) -> bytes:
    position, layout = record.position, record.layout
    if not layout:
        return f"{record.crop}\n".encode()
    # A reader takes every mark for a mine, so a wrong one cannot be written.
    letters = "".join(
        str(sign) if sign < COVERED else "H" if not mined else "F" if sign == MARKED else "?"
        for sign, mined in zip(position.shown, layout, strict=True)
    )
    return "\n".join(
        [replace(position, mines=layout.count(1)).header, *position.grid.split_rows(letters), ""]
    ).encode()


FORMAT = Format("mine", N_("A position"), write, frozenset({Detail.POSITION}), holds_any_form=True)
