"""Writing a board as plain rows of `*` and `.`. `typed` reads it."""

from mineswooper.board.layouts import layout_rows
from mineswooper.formats.format import Format
from mineswooper.formats.record import Record
from mineswooper.messages import N_


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    return "".join(f"{row}\n" for row in layout_rows(game.grid, layout)).encode()


FORMAT = Format("rows", N_("A board as rows of text"), write)
