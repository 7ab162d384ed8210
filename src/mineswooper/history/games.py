"""Putting games into the history, and taking their replays out."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.game import Game, Kind
from mineswooper.history.database import OWN, transaction
from mineswooper.measures import Measures

_SAME_FIELD = (
    "width = :width AND height = :height AND mines = :mines AND rules = :rules AND deal = :deal"
)


class Entry(NamedTuple):
    columns: dict[str, Any]
    saved: bytes


def entry_for(game: Game, measures: Measures, *, imported: bool) -> Entry:
    start, played = game.start, game.played and game.played.isoformat(timespec="microseconds")
    opening = [move.patch for move in game.effective_line if move.kind is not Kind.MARK]
    fingerprint = _digest(game.grid, game.layout, measures.ms, opening)
    columns = {
        # The identity lasts through undo and saving. The fingerprint lasts through conversion.
        "identity": _digest(game.grid, start.layout, played) if played else fingerprint,
        "fingerprint": fingerprint,
        "board": _digest(game.grid, start.layout),
        "played": played,
        "player": game.player.encode(errors="replace").decode() if imported else None,
        "width": game.grid.width,
        "height": game.grid.height,
        "mines": start.mines,
        "rules": start.rules.name,
        "deal": str(start.deal),
        "won": game.status is Status.WON,
        **measures._asdict(),
        "assisted": game.assisted,
        "paused": any(move.kind is Kind.PAUSE for move in game.log),
    }
    return Entry(columns, zlib.compress(json.dumps(native.document(game, measures.ms)).encode(), 3))


def record(entry: Entry) -> bool:
    """Keep a game that has just ended. Return whether it is a new best time.

    A game that ends again, after an undo or from a saved copy, replaces itself and is assisted.
    So is any game on a board that the history has, such as a second go at the daily one.
    """
    columns = dict(entry.columns)
    with transaction(writing=True) as database:
        query = "SELECT id, identity = :identity FROM games WHERE board = :board"
        for old, same_game in database.execute(query, columns).fetchall():
            columns |= {"assisted": True} | ({"id": old} if same_game else {})
        query = f"SELECT min(ms) FROM games WHERE {_SAME_FIELD} AND won AND NOT assisted AND {OWN}"
        (best,) = database.execute(query, columns).fetchone()
        _insert(database, entry._replace(columns=columns))
    return columns["won"] and not columns["assisted"] and (best is None or columns["ms"] < best)


def add_missing(entries: Iterable[Entry]) -> int:
    """Keep the games that the history does not have yet, and return how many."""
    added = 0
    query = "SELECT 1 FROM games WHERE identity = :identity OR fingerprint = :fingerprint"
    with transaction(writing=True) as database:
        for entry in entries:
            if not database.execute(query, entry.columns).fetchone():
                _insert(database, entry)
                added += 1
    return added


def replay_of(game_id: int) -> tuple[Game, int]:
    with transaction() as database:
        found = database.execute("SELECT saved FROM replays WHERE game = ?", [game_id]).fetchone()
    try:
        return native.read(zlib.decompress(found[0]).decode())
    except (TypeError, ValueError, zlib.error):
        raise BadFile(f"the history has no whole replay of game {game_id}") from None


def claim(name: str, *, claimed: bool = True) -> None:
    """Count the imported games of a player toward the records, or stop counting them."""
    statement = (
        "REPLACE INTO claimed_names VALUES (?)"
        if claimed
        else "DELETE FROM claimed_names WHERE name = ?"
    )
    with transaction(writing=True) as database:
        database.execute(statement, [name.encode(errors="replace").decode()])


def _insert(database: sqlite3.Connection, entry: Entry) -> None:
    names = list(entry.columns)
    values = ", ".join(f":{name}" for name in names)
    cursor = database.execute(
        f"REPLACE INTO games ({', '.join(names)}) VALUES ({values})", entry.columns
    )
    database.execute("REPLACE INTO replays VALUES (?, ?)", [cursor.lastrowid, entry.saved])


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:16]
