"""Save As, in another program's format."""

from pathlib import Path

from mineswooper.app.view import Filters
from mineswooper.formats import native
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.record import Record
from mineswooper.formats.writer import losses, written
from mineswooper.library.minefield import MineField
from mineswooper.messages import _
from mineswooper.support.files import extension_of, write_atomically


def filters() -> Filters:
    return tuple((_(each.title), (each.name,)) for each in FORMATS.values())


def is_foreign(path: Path) -> bool:
    return extension_of(path) in FORMATS.keys() - {native.NAME}


def export(field: MineField, path: Path) -> str:
    """Write the game in the format that the path's extension names.

    Return a message for the player, which lists what that format loses.
    """
    name, record = extension_of(path), Record(native.NAME, field.game, ms=field.clock.ms)
    write_atomically(path, written(record, name))
    if lost := losses(record, name):
        return _(
            "Saved a copy. That format does not keep: {details}.", details="; ".join(map(_, lost))
        )
    return _("Saved a copy.")
