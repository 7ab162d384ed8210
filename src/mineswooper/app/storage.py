"""Games to and from files."""

from pathlib import Path

from mineswooper.app.minefield import MineField
from mineswooper.errors import BadFile
from mineswooper.files import STANDARD_STREAM, AnyPath, display_name, write_atomically
from mineswooper.formats import native


def save(field: MineField, path: AnyPath) -> None:
    """Write a game with its layout, moves and times. A failure leaves the old file whole."""
    write_atomically(path, native.write(field.game, field.clock.ms))
    field.file_name, field.unsaved = Path(path), False


def load(path: AnyPath) -> MineField:
    """Open a saved game, a replay or a board. Its clock goes on at the next move."""
    from mineswooper.formats.reading import read_file

    record = read_file(path)
    try:
        field = MineField(record.playable(), record.ms or 0)
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None
    # Save must never overwrite another program's file with our format.
    if record.format == native.NAME and path != STANDARD_STREAM:
        field.file_name = Path(path)
    return field


def from_text(text: str) -> MineField:
    """Open what was pasted: a board code, or anything that a text file may hold."""
    from mineswooper.deal.codes import PREFIX, start_of
    from mineswooper.formats.reading import read
    from mineswooper.game import Game

    if text.strip().upper().startswith(PREFIX):
        return MineField(Game(start_of(text)))
    try:
        record = read(text.encode(errors="replace"))
        return MineField(record.playable(), record.ms or 0)
    except BadFile as error:
        raise BadFile(f"cannot open what was pasted: {error}") from None
