"""Games to and from files."""

from pathlib import Path

from mineswooper.app.minefield import MineField
from mineswooper.errors import BadFile
from mineswooper.files import (
    STANDARD_STREAM,
    AnyPath,
    decode,
    display_name,
    read_bytes,
    write_atomically,
)
from mineswooper.formats import native
from mineswooper.position import Position


def save(field: MineField, path: AnyPath) -> None:
    """Write a game with its layout, moves and times. A failure leaves the old file whole."""
    write_atomically(path, native.write(field.game, field.clock.ms))
    field.file_name, field.unsaved = Path(path), False


def load(path: AnyPath) -> MineField:
    """Open a saved game. Its clock goes on at the next move."""
    data = read_bytes(path)
    try:
        field = MineField(*native.read(data))
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None
    if path != STANDARD_STREAM:
        field.file_name = Path(path)
    return field


def load_position(path: AnyPath) -> Position:
    """Open a position, or a game as its player sees it."""
    data = read_bytes(path)
    try:
        if decode(data).lstrip().startswith("{"):
            return native.read(data)[0].position
        return Position.parse(data)
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None
