"""Writing a board as plain rows of `*` and `.`. `typed` reads it."""

from mineswooper.formats.record import Record
from mineswooper.layout import layout_rows


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    return "".join(f"{row}\n" for row in layout_rows(game.grid, layout)).encode()
