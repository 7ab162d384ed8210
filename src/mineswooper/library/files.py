"""The library's `load` and `save` functions, which read and write a game as a file."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.library.minefield import MineField
from mineswooper.support.arguments import wrong_type
from mineswooper.support.files import STANDARD_STREAM, AnyPath, display_name, write_atomically

if TYPE_CHECKING:
    from mineswooper.formats.record import Record


def save(field: MineField, path: AnyPath) -> None:
    """Write a game with its layout, moves and times. A failure leaves the old file whole."""
    if not isinstance(field, MineField):
        raise wrong_type("a MineField", field)
    write_atomically(path, native.write(field.game, field.clock.ms))
    field.file_name, field.unsaved = Path(path), False


def load(path: AnyPath, *, encoding: str = "utf-8") -> MineField:
    """Open a saved game, a replay or a board file as a `MineField`.

    The game's clock resumes at the next move.
    """
    from mineswooper.formats.reader import read_file

    return field_in_file(read_file(path, encoding=encoding), path)


def field_in_file(record: Record, path: AnyPath) -> MineField:
    try:
        field = field_of(record)
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None
    # Save must never overwrite another program's file with our format.
    if record.format == native.NAME and path != STANDARD_STREAM:
        field.file_name = Path(path)
    return field


def field_of(record: Record) -> MineField:
    field = MineField(record.playable(), record.ms or 0)
    field.remark = record.remark
    return field
