"""Turns a game into an `Entry` for the history: its database columns and its saved form."""

import hashlib
from enum import StrEnum, auto
from typing import Any, NamedTuple

from mineswooper.engine.states import Status
from mineswooper.formats import native
from mineswooper.game.game import Game, Kind
from mineswooper.game.measures import Measures, zini_of
from mineswooper.game.zini import LARGEST_AT_ONCE


class Fate(StrEnum):
    BEGUN = auto()
    """The player has seen the board, and the game has not ended yet."""
    ABANDONED = auto()
    FINISHED = auto()


class Entry(NamedTuple):
    fate: Fate
    columns: dict[str, Any]
    saved: dict[str, Any]
    """The saved game."""


def sighting_of(game: Game) -> Entry:
    board = digest(game.grid.title, game.start.layout)
    identity = digest(game.grid.title, game.start.layout, _played(game))
    return Entry(Fate.BEGUN, {"board": board, "identity": identity}, {})


def help_in(game: Game) -> Entry:
    """Return an entry which records that the player had help on this board.

    It counts as a separate sighting of the board, so a copy of the game saved before the help is
    treated as assisted too.
    """
    seen = sighting_of(game)
    return seen._replace(columns=seen.columns | {"identity": digest(seen.columns["identity"])})


def fingerprint_of(game: Game, ms: int) -> bytes:
    opening = [move.patch for move in game.effective_line if move.kind is not Kind.MARK]
    return digest(game.grid.title, game.layout, ms, opening)


def entry_for(game: Game, measures: Measures, *, imported: bool = False) -> Entry:
    start, is_over = game.start, game.status is not Status.PLAYING
    fingerprint = fingerprint_of(game, measures.ms)
    columns = {
        # The identity lasts through undo and saving. The fingerprint lasts through conversion.
        **sighting_of(game).columns,
        **({} if game.played else {"identity": fingerprint}),
        "fingerprint": fingerprint,
        "played": _played(game),
        "player": game.player.encode(errors="replace").decode() if imported else None,
        "width": game.grid.width,
        "height": game.grid.height,
        "mines": start.mines,
        "rules": start.rules.name,
        "deal": str(start.deal),
        "form": game.grid.form,
        "won": game.status is Status.WON,
        **measures._asdict(),
        "assisted": game.assisted,
        "paused": any(move.kind is Kind.PAUSE for move in game.log),
        "abandoned": not is_over,
        "zini": zini_of(game) if game.grid.area <= LARGEST_AT_ONCE and not imported else None,
        "path": game.trace.path(game.grid),
    }
    fate = Fate.FINISHED if is_over else Fate.ABANDONED
    return Entry(fate, columns, native.document(game, measures.ms))


def _played(game: Game) -> str | None:
    return game.played.isoformat(timespec="microseconds") if game.played else None


def digest(*parts: object) -> bytes:
    return hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:16]
