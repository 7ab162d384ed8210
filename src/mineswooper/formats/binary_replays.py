"""Reads other programs' binary replays: AVF, RMV, EVF, EVFS and MVF. The `videos` package parses
the clicks, and our own engine replays them.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.formats.mouse import Habits, replay
from mineswooper.formats.record import Record
from mineswooper.formats.videos import avf, evf, mvf, rmv
from mineswooper.formats.videos.video import Damaged, Video
from mineswooper.game.game import Game
from mineswooper.messages import _
from mineswooper.support.text import decode

_RECOGNISERS = {
    "rmv": rmv.recognises,
    "mvf": mvf.recognises,
    "evfs": evf.is_set,
    "evf": evf.recognises,
    "avf": avf.recognises,
}
KINDS = tuple(_RECOGNISERS)

_PARSERS = {"avf": avf.parse, "rmv": rmv.parse, "mvf": mvf.parse}
_MOST_BYTES = 8 * 2**20
_SAME_TIME_MS = 20
# EVF's modes in which the player knew the board, or the program helped or moved the mines.
_HELPED_MODES = {1, 2, *range(7, 17)}


def kind_of(data: bytes) -> str | None:
    return next((kind for kind, recognises in _RECOGNISERS.items() if recognises(data)), None)


def read(data: bytes, kind: str, encoding: str) -> Record:
    try:
        return _read_set(data, encoding) if kind == "evfs" else _read_one(data, kind, encoding)
    except Damaged as error:
        raise BadFile(
            _("the {kind} replay is damaged: {cause}", kind=kind.upper(), cause=error)
        ) from None


def _read_set(data: bytes, encoding: str) -> Record:
    if not (games := list(evf.games_in(data))):
        raise Damaged(_("it holds no game"))
    others = tuple(partial(read, each, "evf", encoding) for each in games[1:])
    remark = _("This is the first of its {number:,} games.", number=len(games)) if others else ""
    return replace(
        _read_one(games[0], "evf", encoding), format="evfs", remark=remark, others=others
    )


def _read_one(data: bytes, kind: str, encoding: str) -> Record:
    if not 0 < len(data) <= _MOST_BYTES:
        raise BadFile(
            _("a replay is at most {limit} MB", limit=_MOST_BYTES >> 20)
            if data
            else _("it is empty")
        )
    # Most files hide the settings, so take the likeliest under which the recorded time comes out.
    tried = []
    for video, game, ms in _attempts(data, kind):
        tried.append((video, game, ms))
        if game.status is not Status.PLAYING and abs(ms - video.ms) <= _SAME_TIME_MS:
            break
    else:
        video, game, ms = min(tried, key=lambda each: (each[1].status is Status.PLAYING, -each[2]))
    game.assisted, game.played = video.mode in _HELPED_MODES, video.played
    game.player = video.player if isinstance(video.player, str) else decode(video.player, encoding)
    if video.says_won and game.status is not Status.WON and not game.assisted:
        raise Damaged(_("its clicks do not win, though it says that they do"))
    return Record(kind, game, ms=ms)


def _attempts(data: bytes, kind: str) -> Iterator[tuple[Video, Game, int]]:
    for video in evf.readings(data) if kind == "evf" else [_PARSERS[kind](data)]:
        likely = video.question_marks
        for habits in (Habits(likely), Habits(not likely), Habits(left_click_chords=True)):
            yield video, *replay(video.grid, video.layout, video.events, video.pixels, habits)
