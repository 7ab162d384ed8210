"""A game's replay as the history stores it: a saved game, deflated."""

import json
import zlib
from typing import Any

from mineswooper.formats import native
from mineswooper.game.game import ASSISTANCE, EVENTS
from mineswooper.support import safe_json

Saved = dict[str, Any]

_ALWAYS_ALLOWED, _MOST_INFLATION = 4 * 2**20, 100
"""A real replay inflates about tenfold, or more if it is mostly a large, sparse field."""


def deflated(saved: Saved) -> bytes:
    return zlib.compress(json.dumps(saved).encode(), 3)


def inflated(replay: bytes, most: int = native.MOST_BYTES) -> Saved:
    """Decompress and parse a stored replay.

    Return an empty dict if it is damaged, or would be too large.
    """
    try:
        limit = min(_ALWAYS_ALLOWED + _MOST_INFLATION * len(replay), most)
        text = (inflater := zlib.decompressobj()).decompress(replay, limit)
        return dict(safe_json.loads(text)) if inflater.eof else {}
    except (TypeError, ValueError, RecursionError, zlib.error):
        return {}


def clicks_in(saved: Saved) -> list[object]:
    """A saved game's probes, marks and chords with their times, including undone ones."""
    return [move[:4] for move in saved.get("moves", ()) if move[1] in EVENTS]


def begins_with(whole: list[object], start: list[object]) -> bool:
    return whole[: len(start)] == start


def had_help(saved: Saved) -> bool:
    return any(move[1] in ASSISTANCE for move in saved.get("moves", ()))
