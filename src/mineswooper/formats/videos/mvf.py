"""Parses Minesweeper Clone's MVF replays, version 0.97."""

from math import cos, sin, sqrt

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.errors import BadFile
from mineswooper.formats.videos.video import (
    Cursor,
    Damaged,
    Events,
    Video,
    date_of,
    layout_of,
)
from mineswooper.game.trace import Mouse
from mineswooper.messages import _

_MODES = {1: 0, 2: 3, 3: 1}
_CHEATED = 2
_WIDTHS = 1, 1, 1, 9, 9, 7, 10
"""In bits: the right, middle and left buttons, y, x, hundredths and seconds."""


def recognises(data: bytes) -> bool:
    return data.startswith(b"\x11Minesweeper Clone")


def parse(data: bytes) -> Video:
    if data[:2] != b"\x11M" or data[27:28] != b"5":
        raise BadFile(_("this version of MVF is not supported"))
    cursor = Cursor(data, 74)
    month, day, year, *time = cursor.numbers("BBHBBB")
    mode, questions, width, height, mines = cursor.numbers("xB13xBBBH")
    grid = Grid(width, height)
    cols, rows = (cursor.table(mines, 2) - 1).T
    player, order = cursor.sized(), _bit_order(cursor.number(2))
    bits = np.unpackbits(cursor.table(cursor.number(3), 5).astype(np.uint8), 1, bitorder="little")
    if not len(bits):
        raise Damaged(_("it has no events"))
    fields = np.split(bits[:, order].astype(np.int64), np.cumsum(_WIDTHS), 1)[:-1]
    events = _events(*(each @ 2 ** np.arange(each.shape[1]) for each in fields))
    ms = int(events[-1, 0] - events[np.argmax(events[:, 1] == Mouse.LR), 0])
    played, layout = date_of(year, month, day, *time), layout_of(grid, rows, cols)
    return Video(
        grid, layout, events, ms, player, played, 16, _MODES.get(mode, _CHEATED), bool(questions)
    )


def _bit_order(key: int) -> list[int]:
    """Return the order that unshuffles the 40 bits of each mouse sample.

    It comes from sorting forty digits that are computed from the file's `key`.
    """
    root, shifted = sqrt(key), sqrt(key + 1000)
    twice = sqrt(root + 1000)
    waves = (
        cos(twice + 1000),
        sin(sqrt(shifted)),
        cos(twice),
        sin(sqrt(root) + 1000),
        cos(sqrt(shifted + 1000)),
    )
    digits = "".join(f"{round(abs(each) * 1e8):08}"[:8] for each in waves)
    return sorted(range(40), key=digits.__getitem__)


def _events(*samples: Events) -> Events:
    """Convert samples of the mouse's state into events, with one for each movement or change of a
    button between two samples.
    """
    right, middle, left, y, x, hundredths, seconds = samples
    moved = (np.diff(x, prepend=x[0]) != 0) | (np.diff(y, prepend=y[0]) != 0)
    changes = np.diff([left, right, middle], prepend=0)
    moved[0] = not changes[:, 0].any()
    sample, which = np.nonzero(np.vstack([moved, changes > 0, changes < 0]).T)
    kinds = np.array([Mouse.MV, Mouse.LC, Mouse.RC, Mouse.MC, Mouse.LR, Mouse.RR, Mouse.MR])
    ms = seconds * 1000 + hundredths * 10
    return np.column_stack([ms[sample], kinds[which], x[sample], y[sample]])
