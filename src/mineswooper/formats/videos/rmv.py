"""Parses Viennasweeper's RMV replays, versions 1 and 2."""

import struct

from mineswooper.board.grid import Grid
from mineswooper.errors import BadFile
from mineswooper.formats.videos.video import (
    Cursor,
    Damaged,
    Video,
    as_events,
    date_at,
    layout_of,
)
from mineswooper.game.trace import Mouse
from mineswooper.messages import _
from mineswooper.support.text import decode

_CORNERS = {1: (12, 56), 2: (0, 0)}
"""Where the board is, for each version."""
_CLOCK_CHANGE, _SHORT_MOVE = 0, 28
_ENDINGS, _OF_A_PATCH = range(15, 18), range(9, 28)
_MOUSE = struct.Struct(">Ihh")


def recognises(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def parse(data: bytes) -> Video:
    cursor = Cursor(data, 4)
    if (version := cursor.number(2)) not in _CORNERS:
        raise BadFile(_("version {version} of RMV is not supported", version=version))
    if version == 1:
        result, about, _player, _board, marked, properties = cursor.numbers("4x6H6x")
    else:
        result, (about, _player, _board, marked, properties) = 0, cursor.numbers("6x5H8x")
    cursor.take(result + about)
    names = [cursor.sized() for _index in range(cursor.number(2))]
    dealt, width, height, mines = cursor.numbers("IBBH")
    grid = Grid(width, height)
    cols, rows = cursor.table(mines, 2).T
    marks = cursor.table(cursor.number(2) if marked else 0, 2).tolist()
    settings = cursor.take(properties).ljust(7, b"\0")
    pixels = 16 if version == 1 else settings[6]
    for _index in range(2 * cursor.number(2) if version == 2 else 0):
        cursor.sized()
    events = _events(cursor, version)
    if not events:
        raise Damaged(_("it has no events"))
    # It begins at the first release.
    before = [(0, Mouse.PF, col * pixels, row * pixels) for col, row in marks]
    before.append((events[0][0], Mouse.LC, *events[0][2:]))
    name = names[0] if names else b""
    return Video(
        grid,
        layout_of(grid, rows, cols),
        as_events([*before, *events]),
        events[-1][0],
        decode(name) if version == 2 or settings[4] == 1 else name,
        date_at(dealt * 10**6),
        pixels,
        mode=settings[2],
        question_marks=bool(settings[0]),
    )


def _events(cursor: Cursor, version: int) -> list[tuple[int, int, int, int]]:
    data, at, (left, top) = cursor.data, cursor.at, _CORNERS[version]
    events, ms, x, y = [], 0, 0, 0
    try:
        while (code := data[at]) not in _ENDINGS:
            if code == _SHORT_MOVE and version == 2:
                ms, nibbles, at = ms + data[at + 1], data[at + 2], at + 3
                x, y = x + (nibbles >> 4 ^ 8) - 8, y + (nibbles & 15 ^ 8) - 8
                events.append((ms, 1, x, y))
            elif _CLOCK_CHANGE < code <= Mouse.MR:
                stamp, x, y = _MOUSE.unpack_from(data, at + 1)
                ms, x, y, at = stamp >> 8, x - left, y - top, at + 9
                events.append((ms, code, x, y))
            elif code in _OF_A_PATCH or (code == _CLOCK_CHANGE and version == 1):
                at += 3 if code else 5
            else:
                raise Damaged(_("it has an unknown event"))
    except (IndexError, struct.error):
        raise Damaged from None
    return events
