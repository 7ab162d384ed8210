"""Save As, in another program's format."""

from pathlib import Path

from mineswooper.formats import native
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.record import Record
from mineswooper.formats.writer import losses, written
from mineswooper.library.minefield import MineField
from mineswooper.support.files import extension_of, write_atomically

FILTERS = tuple((each.title, (each.name,)) for each in FORMATS.values())


def is_foreign(path: Path) -> bool:
    return extension_of(path) in FORMATS.keys() - {native.NAME}


def export(field: MineField, path: Path) -> str:
    """Return what to tell the player."""
    name, record = extension_of(path), Record(native.NAME, field.game, ms=field.clock.ms)
    write_atomically(path, written(record, name))
    lost = losses(record, name)
    return "Saved a copy." + (f" That format does not keep: {'; '.join(lost)}." if lost else "")
