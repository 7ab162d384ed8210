"""`.mine`: a position, which may also give away the mines."""

from mineswooper.formats.record import Record, game_showing
from mineswooper.position import COVERED, MARKED, Position, read_letters


def read(text: str) -> Record:
    grid, mines, letters = read_letters(text)
    view = Position.from_letters(grid, letters, mines)
    layout = bytes(letter in "FOM?" for letter in letters)
    known = layout.count(1) == mines < grid.area
    return Record("mine", game_showing(view, layout) if known else None, view)


def write(record: Record) -> bytes:
    position, layout = record.position, record.game and record.game.layout
    if not layout:
        return f"{position}\n".encode()
    # A reader takes every mark for a mine, so a wrong one cannot be written.
    letters = "".join(
        str(sign) if sign < COVERED else "H" if not mined else "F" if sign == MARKED else "?"
        for sign, mined in zip(position.shown, layout, strict=True)
    )
    return "\n".join(
        [f"{position.grid}x{position.mines}", *position.grid.split_rows(letters), ""]
    ).encode()
