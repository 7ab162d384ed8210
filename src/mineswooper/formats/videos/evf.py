"""Parses Metasweeper's EVF replays, versions 0 to 4, and EVFS files, which hold several replays."""

import struct
from collections.abc import Iterator
from datetime import datetime

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.errors import BadFile
from mineswooper.formats.videos import avf
from mineswooper.formats.videos.video import (
    Cursor,
    Damaged,
    Events,
    Video,
    as_events,
    checked,
    date_at,
)
from mineswooper.game.trace import Mouse
from mineswooper.messages import _
from mineswooper.support.text import decode

NEWEST = 4
COMPLETED, QUESTION_MARKS, PAUSE = 0x80, 0x80, 255
_WROTE_IT_REVERSED = b"Mineswooper 1.0.", b"Mineswooper 1.1."
"""These releases set the bit where question marks were off."""

_TRANSLATED, _OFF_THE_BOARD = 0x08, -32768
_OF_THE_GAME, _OF_A_PATCH, _NUMBER, _TEXT = range(81, 100), range(100, 200), 200, 201
_STEP = struct.Struct(">Bhh")


def recognises(data: bytes) -> bool:
    if len(data) < 30 or data[0] > NEWEST:
        return False
    has_settings = data[0] >= 3
    height, width, mines, pixels = struct.unpack_from(">BBHB", data, 2 + has_settings)
    spare_bits = data[2] & 31 if has_settings else data[1] & 15
    return mines <= height * width > 0 and pixels >= 5 and not spare_bits


def is_set(data: bytes) -> bool:
    try:
        return data[:1] == b"\0" and recognises(next(games_in(data), b""))
    except Damaged:
        return False


def games_in(data: bytes) -> Iterator[bytes]:
    cursor = Cursor(data, 1)
    checksum = cursor.number(2)
    while cursor.at < len(data) - 1:
        cursor.until()
        yield cursor.sized(4)
        cursor.take(checksum)


def readings(data: bytes) -> Iterator[Video]:
    """Parse an EVF file, and yield a `Video` for each way to interpret it, the likeliest first.

    Parts of version 4 are ambiguous.
    """
    if data[0] > NEWEST:
        raise BadFile(_("version {version} of EVF is not supported", version=data[0]))
    cursor = Cursor(data, 1)
    summary, settings = cursor.number(), cursor.number() if data[0] >= 3 else 0
    height, width, mines, pixels, mode = cursor.numbers("BBHBH2x")
    grid, ms = Grid(width, height), cursor.number(4 if data[0] == NEWEST else 3)
    facts = pixels, mode, bool(settings & QUESTION_MARKS), bool(summary & COMPLETED)
    if data[0] < NEWEST:
        name, played = _old_origin(cursor, has_device=data[0] >= 2)
        layout = _layout(cursor, grid, mines)
        yield Video(grid, layout, _old_events(cursor), ms, name, played, *facts)
        return
    played = date_at(cursor.numbers("2xQ8x")[0])
    program, *_others = (cursor.until() for _index in range(3 if summary & _TRANSLATED else 1))
    if program.startswith(_WROTE_IT_REVERSED):
        facts = pixels, mode, not settings & QUESTION_MARKS, facts[-1]
    faults = []
    for names_are_sized in (False, True):
        try:
            own = Cursor(data, cursor.at)
            player, layout = _player(own, sized=names_are_sized), _layout(own, grid, mines)
            for _index in range(own.number(2)):
                own.until()
            for events in _events(own, (width * pixels, height * pixels)):
                yield Video(grid, layout, events, ms, player, played, *facts)
        except Damaged as fault:
            faults.append(fault)
    if len(faults) == 2:
        raise faults[0]


def _player(cursor: Cursor, *, sized: bool) -> str:
    """Read the three names and the device id of a version 4 header, and return the player's name.

    With `sized`, each name follows its length, as the specification says. Otherwise it ends with a
    zero byte, as in real files.
    """
    names = [cursor.sized(2) if sized else cursor.until() for _index in range(3)]
    _device = cursor.until() if sized else cursor.sized(2)
    return decode(names[0])


def _old_origin(cursor: Cursor, *, has_device: bool) -> tuple[bytes, datetime | None]:
    program, player, _race, _identity, began, *_others = (
        cursor.until() for _index in range(7 + has_device)
    )
    if began.isdigit() and len(began) < 20:
        return player, date_at(int(began) * (10**6 if program == b"Viennasweeper" else 1))
    return player, avf.date_in(began)


def _layout(cursor: Cursor, grid: Grid, mines: int) -> bytes:
    bits = np.unpackbits(np.frombuffer(cursor.take(-(-grid.area // 8)), np.uint8))
    return checked(bits[: grid.area] == 1, mines)


def _old_events(cursor: Cursor) -> Events:
    codes = cursor.data[cursor.at :: 8].replace(b"\xff", b"\0")
    table = cursor.table(codes.find(0), 8)
    table = table[table[:, 0] <= Mouse.M]
    x, y = ((table[:, at] << 8 | table[:, at + 1]).astype(np.int16) for at in (4, 6))
    return np.column_stack([table[:, 1:4] @ [1 << 16, 1 << 8, 1], table[:, 0], x, y])


def _events(cursor: Cursor, outside: tuple[int, int]) -> Iterator[Events]:
    """Read events, each stored as an offset from the last.

    The format does not say whether board events shift the pointer's position, so yield both
    readings.
    """
    data, at, steps, ms = cursor.data, cursor.at, [], 0
    try:
        while code := data[at]:
            if code <= Mouse.M or code in _OF_A_PATCH:
                wait, right, down = _STEP.unpack_from(data, at + 1)
                ms, at = ms + wait, at + 6
                steps.append((ms, code, right, down))
            elif code == PAUSE:
                ms, at = ms + (data[at + 1] << 8 | data[at + 2]), at + 3
            elif code == _TEXT:
                ms, at = ms + data[at + 1], data.index(0, at + 4) + 1
            elif code == _NUMBER or code in _OF_THE_GAME:
                ms, at = ms + data[at + 1], at + (12 if code == _NUMBER else 2)
            else:
                raise Damaged(_("it has an unknown event"))
    except Damaged:
        raise
    except (IndexError, ValueError, struct.error):
        raise Damaged from None
    Cursor(data, at + 1).sized(2)
    every = as_events(steps)
    is_mouse = every[:, 1] <= Mouse.M
    for events in (every[is_mouse], *([every] if not is_mouse.all() else [])):
        is_off = events[:, 2] == _OFF_THE_BOARD
        events[:, 2:] = np.where(is_off[:, None], 0, events[:, 2:]).cumsum(0).astype(np.int16)
        events[is_off, 2:] = outside
        yield events[events[:, 1] <= Mouse.M]
