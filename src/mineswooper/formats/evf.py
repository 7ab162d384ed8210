"""Writing EVF version 4, Metasweeper's replay format. `binary_replays` reads it."""

import struct
from collections.abc import Iterator

import numpy as np

from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.formats.format import REPLAYED, Format
from mineswooper.formats.mbf import check_size
from mineswooper.formats.mouse import WRITTEN_PIXELS, MouseEvent, events_of
from mineswooper.formats.record import Record
from mineswooper.game.measures import measure
from mineswooper.support.version import __version__
from mineswooper.support.words import printable

COMPLETED = 0x80
QUESTION_MARKS_OFF = 0x80

_VERSION = 4
_NO_MARKS = 0x10
_STANDARD_MODE, _PRACTICE_MODE = 0, 1
_CODES = {"lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}
_PAUSE = 255
_MOST_EVENTS = 200_000  # The replay reader is allowed time for this many.


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    grid, events = check_size(game.grid, "EVF"), events_of(record, "EVF", _MOST_EVENTS)
    if not events or events[-1].ms >= 2**32:
        raise BadFile("EVF cannot hold a game with no moves, or one that lasts for weeks")
    ms, measures = events[-1].ms, measure(game, 0)
    summary = COMPLETED * (game.status is Status.WON) | _NO_MARKS * (measures.marks == 0)
    mode = _PRACTICE_MODE if game.assisted else _STANDARD_MODE
    began = max(round(game.played.timestamp() * 1e6), 0) if game.played else 0
    name = printable(game.player[:1000]).encode()
    return b"".join(
        [
            bytes([_VERSION, summary, QUESTION_MARKS_OFF, grid.height, grid.width]),
            struct.pack(">HBHHI", game.start.mines, WRITTEN_PIXELS, mode, measures.bbbv, ms),
            b"XX",  # No country.
            struct.pack(">QQ", began, began + 1000 * ms),
            f"Mineswooper {__version__}\0".encode(),
            # Real files end each name with a zero, though the specification gives it a length.
            name + b"\0",
            bytes(4),  # No competition, second identifier or device.
            np.packbits(np.frombuffer(layout, np.uint8)).tobytes(),
            bytes(2),  # No custom measures.
            *_encoded(events),
            bytes(3),  # The end of the events, and an empty checksum.
        ]
    )


def _encoded(events: list[MouseEvent]) -> Iterator[bytes]:
    """Each event holds its change from the one before, and a long wait is a pause."""
    before = MouseEvent(0, "", 0, 0)
    for event in events:
        wait = event.ms - before.ms
        while wait > 255:
            yield struct.pack(">BH", _PAUSE, min(wait, 0xFFFF))
            wait -= min(wait, 0xFFFF)
        yield struct.pack(">BBhh", _CODES[event.kind], wait, event.x - before.x, event.y - before.y)
        before = event


FORMAT = Format("evf", "A Metasweeper replay", write, REPLAYED)
