"""Parses Minesweeper Arbiter's AVF replays."""

import re
from datetime import datetime, timedelta

import numpy as np

from mineswooper.board.grid import Grid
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

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM, _QUESTION_MARKS_ON = 6, 17
_SUMMARY = re.compile(rb"\[[0-3]\|([^]]{10,200})]")
_TIME = re.compile(rb"B\d+T(\d{1,9}(?:[.,]\d*)?)$")
_DATE = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?):\d(\d{1,4})")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_PLAYER = re.compile(rb"Skin:[^\r]*+\r([^\r]*+)")
_KINDS = np.zeros(256, np.int64)
_KINDS[[1, 3, 11, 9, 33]] = Mouse.MV, Mouse.LC, Mouse.SC, Mouse.RC, Mouse.MC
_KINDS[[5, 21, 17, 145, 65, 193]] = Mouse.LR, Mouse.LR, Mouse.RR, Mouse.RR, Mouse.MR, Mouse.MR


def recognises(data: bytes) -> bool:
    return bool(re.search(rb"\[\d\|[\w.:|]{10}", data[:140_000]))


def parse(data: bytes) -> Video:
    cursor = Cursor(data, 5)
    if (level := cursor.number()) == _CUSTOM:
        width, height, mines = cursor.number() + 1, cursor.number() + 1, cursor.number(2)
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise Damaged(_("it names no level"))
    grid = Grid(width, height)
    layout = layout_of(grid, *(cursor.table(mines, 2) - 1).T)
    summary = _SUMMARY.search(data, cursor.at)
    first = summary and _FIRST_EVENT.search(data, summary.end())
    if not (summary and first and (time := _TIME.search(summary[1]))):
        raise Damaged
    cursor.at = first.start()
    events = _events(cursor)
    # Arbiter's clock starts at one second, and a few files state too short a time.
    ms = round(float(time[1].replace(b",", b".")) * 1000) - 1000
    if ms < events[-1, 0]:
        ms = int(events[-1, 0] - events[np.argmax(events[:, 1] == Mouse.LR), 0])
    name = _PLAYER.search(data, cursor.at)
    has_questions = data[summary.start() - 2] == _QUESTION_MARKS_ON
    player = name[1] if name else ""
    return Video(
        grid, layout, events, ms, player, date_in(summary[1]), question_marks=has_questions
    )


def date_in(text: bytes) -> datetime | None:
    if (found := _DATE.search(text)) is None:
        return None
    day, month, year, *time, ms = map(int, found.groups())
    date = date_of(min(year, 9998), month, day, *time)
    return date and date + timedelta(milliseconds=ms)


def _events(cursor: Cursor) -> Events:
    """Read the events. Each is eight shuffled bytes, and one with zero seconds ends the list."""
    table = cursor.table((len(cursor.data) - cursor.at) // 8, 8)
    seconds = table[:, 6] << 8 | table[:, 2]
    if seconds.all():
        raise Damaged
    count = int(np.argmin(seconds > 0))
    cursor.at -= 8 * (len(table) - count)
    table, kinds = table[:count], _KINDS[table[:count, 0]]
    if not kinds.all():
        raise Damaged(_("it has an unknown event"))
    x, y = ((table[:, high] << 8 | table[:, high + 2]).astype(np.int16) for high in (1, 5))
    return np.column_stack([(seconds[:count] - 1) * 1000 + table[:, 4] * 10, kinds, x, y])
