"""Writing EVF version 4, Metasweeper's replay format. `binary_replays` reads it."""

import struct
from collections.abc import Iterator

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.formats.format import REPLAYED, Format
from mineswooper.formats.mbf import check_size
from mineswooper.formats.mouse import Habits, spelt
from mineswooper.formats.record import Record
from mineswooper.formats.videos.evf import COMPLETED, NEWEST, PAUSE, QUESTION_MARKS
from mineswooper.formats.videos.video import Events
from mineswooper.game.measures import measure
from mineswooper.game.trace import Mouse
from mineswooper.messages import N_, _
from mineswooper.support.version import __version__
from mineswooper.support.words import printable

_NO_MARKS = 0x10
_STANDARD_MODE, _PRACTICE_MODE = 0, 1
_KINDS = [kind for kind in Mouse if kind <= Mouse.M]
_MOST_CLICKS, _MOST_BYTES = 100_000, 8 * 2**20


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    grid = check_size(game.grid, "EVF")
    events, pixels, ms, habits = spelt(
        record, "EVF", _MOST_CLICKS, _KINDS, [Habits(), Habits(True)]
    )
    if not len(events) or ms >= 2**32:
        raise BadFile(_("EVF cannot hold a game with no moves, or one that lasts for weeks"))
    if not 5 <= pixels <= min(255, 32767 // max(grid.width, grid.height)):
        events, pixels = np.hstack([events[:, :2], events[:, 2:] * 16 // pixels]), 16
    if 6 * len(events) > _MOST_BYTES - 2**20:
        raise BadFile(_("the pointer's path is too long for EVF; save it as a game"))
    measures = measure(game, 0)
    summary = COMPLETED * (game.status is Status.WON) | _NO_MARKS * (measures.marks == 0)
    mode = _PRACTICE_MODE if game.assisted else _STANDARD_MODE
    began = max(round(game.played.timestamp() * 1e6), 0) if game.played else 0
    name = printable(game.player[:1000]).encode()
    return b"".join(
        [
            bytes(
                [
                    NEWEST,
                    summary,
                    QUESTION_MARKS * habits.question_marks,
                    grid.height,
                    grid.width,
                ]
            ),
            struct.pack(">HBHHI", game.start.mines, pixels, mode, measures.bbbv, ms),
            b"XX",  # No country.
            struct.pack(">QQ", began, began + 1000 * ms),
            f"Mineswooper {__version__}\0".encode(),
            # Real files end each name with a zero, though the specification gives it a length.
            name + b"\0",
            bytes(4),  # No competition, second identifier or device.
            np.packbits(np.frombuffer(layout, np.uint8)).tobytes(),
            bytes(2),  # No custom measures.
            *_encoded(events, grid, pixels),
            bytes(3),  # The end of the events, and an empty checksum.
        ]
    )


def _encoded(events: Events, grid: Grid, pixels: int) -> Iterator[bytes]:
    """Yield the bytes of each EVF event, with its time and position stored as differences from the
    event before. A wait of over 255 ms is written as pause events.
    """
    events, outside = events.copy(), np.array([grid.width, grid.height]) * pixels
    events[((events[:, 2:] < 0) | (events[:, 2:] >= outside)).any(1), 2:] = outside
    events[:, 0] = np.maximum.accumulate(events[:, 0]) - events[0, 0]
    steps = np.diff(events, axis=0, prepend=0).tolist()
    for kind, (wait, _kind, right, down) in zip(events[:, 1].tolist(), steps, strict=True):
        while wait > 255:
            yield struct.pack(">BH", PAUSE, min(wait, 0xFFFF))
            wait -= min(wait, 0xFFFF)  # noqa: PLW2901
        yield struct.pack(">BBhh", kind, wait, right, down)


FORMAT = Format("evf", N_("A Metasweeper replay"), write, REPLAYED)
