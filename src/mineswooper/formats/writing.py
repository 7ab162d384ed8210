"""The formats that can be written, and what each of them loses."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from mineswooper.engine.rules import CLASSIC
from mineswooper.errors import BadFile
from mineswooper.formats import board, evf, mbf, mine, native, rawvf, rows, tatham, url
from mineswooper.formats.record import Record
from mineswooper.game import EVENTS
from mineswooper.position import COVERED, MARKED


class Detail(StrEnum):
    POSITION = "what is open and marked"
    WRONG_MARKS = "the wrong marks"
    FIRST_PROBE = "the first probe"
    MOVES = "the moves and their times"
    UNDONE = "undone moves, pauses and hints"
    RULES = "the rules and the kind of deal"
    REDRAWS = "where the mines were before they moved"
    PLAYER = "the player's name"
    DATE = "the date"
    POINTER = "the path of the pointer"


class Writer(NamedTuple):
    write: Callable[[Record], bytes]
    keeps: frozenset[Detail] = frozenset()


_SEEN = frozenset({Detail.POSITION, Detail.WRONG_MARKS})
_REPLAYED = _SEEN | {Detail.FIRST_PROBE, Detail.MOVES, Detail.PLAYER, Detail.DATE}

WRITERS = {
    native.NAME: Writer(
        lambda record: native.write(record.playable(), record.ms or 0),
        frozenset(Detail) - {Detail.POINTER},
    ),
    "mbf": Writer(mbf.write),
    "abf": Writer(mbf.write),
    "hex": Writer(mbf.write_hex),
    "rows": Writer(rows.write),
    "tatham": Writer(tatham.write, frozenset({Detail.FIRST_PROBE})),
    "mine": Writer(mine.write, frozenset({Detail.POSITION})),
    "board": Writer(board.write, _SEEN),
    "rawvf": Writer(rawvf.write, _REPLAYED),
    "evf": Writer(evf.write, _REPLAYED),
    "url": Writer(url.write),
}


def written(record: Record, name: str) -> bytes:
    """Refuse what would be too long to read again."""
    data = WRITERS[name].write(record)
    if len(data) > (limit := native.limit_for(data[:100])):
        raise BadFile(
            f"as {name} it would be over the limit of {limit >> 20} MB; save it as a game"
        )
    return data


def losses(record: Record, name: str) -> list[Detail]:
    """List what a record has that a format cannot hold."""
    game = record.game
    if game is None:
        return []
    shown, layout = record.position.shown, game.layout or b""
    has = {
        Detail.POSITION: set(shown) != {COVERED}
        and (record.view is not None or record.ms is not None),
        Detail.WRONG_MARKS: (MARKED, 0) in zip(shown, layout, strict=False),
        Detail.FIRST_PROBE: game.again().first_patch is not None,
        Detail.MOVES: record.ms is not None and bool(game.log),
        Detail.UNDONE: any(move.kind not in EVENTS for move in game.log),
        Detail.RULES: game.start.rules is not CLASSIC or game.start.deal != "random",
        Detail.REDRAWS: game.layout != game.start.layout,
        Detail.PLAYER: bool(game.player),
        Detail.DATE: game.played is not None,
        Detail.POINTER: record.format in ("avf", "rmv", "evf", "mvf", "rawvf"),
    }
    lost = [detail for detail in Detail if has[detail] and detail not in WRITERS[name].keeps]
    implied = {Detail.WRONG_MARKS: Detail.POSITION, Detail.FIRST_PROBE: Detail.MOVES}
    return [detail for detail in lost if implied.get(detail) not in lost]
