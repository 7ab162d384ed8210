"""Deleting a game from the history, and restoring it.

Each such game has a count of its deletions and restorations, which is odd while it is deleted. A
merge takes the larger count, so a deleted game does not come back from another device.
"""

import sqlite3
from typing import Any, NamedTuple

from mineswooper.errors import BadFile
from mineswooper.history.database import History
from mineswooper.history.rows import COLUMNS, drop_row, put_row
from mineswooper.messages import _

_IS_THE_GAME = "fingerprint = :fingerprint AND played = coalesce(:played, '')"


class Deleted(NamedTuple):
    """A deleted game's row and replay, from which it can be restored."""

    columns: dict[str, Any]
    replay: bytes


def delete(history: History, game_id: int) -> Deleted:
    query = f"SELECT {', '.join(COLUMNS)}, saved FROM games LEFT JOIN replays ON game = id"
    with history.transaction(writing=True) as database:
        if (found := database.execute(f"{query} WHERE id = ?", [game_id]).fetchone()) is None:
            raise BadFile(_("that game is no longer in the history"))
        deleted = Deleted(dict(zip(COLUMNS, found, strict=False)), found[-1] or b"")
        drop_row(database, game_id)
        note_deletion(database, deleted.columns, deleted=True)
    return deleted


def restore(history: History, game: Deleted) -> None:
    with history.transaction(writing=True) as database:
        note_deletion(database, game.columns, deleted=False)
        query = "SELECT 1 FROM games WHERE identity = :identity"
        if not database.execute(query, game.columns).fetchone():
            put_row(database, game.columns | {"id": None}, game.replay)


def is_deleted(database: sqlite3.Connection, columns: dict[str, Any]) -> bool:
    query = f"SELECT 1 FROM deletions WHERE {_IS_THE_GAME} AND changes % 2"
    return bool(database.execute(query, columns).fetchone())


def note_deletion(database: sqlite3.Connection, columns: dict[str, Any], *, deleted: bool) -> None:
    if is_deleted(database, columns) != deleted:
        statement = """
            INSERT INTO deletions VALUES (:fingerprint, coalesce(:played, ''), 1)
            ON CONFLICT DO UPDATE SET changes = changes + 1"""
        database.execute(statement, columns)


def drop_deleted(database: sqlite3.Connection) -> None:
    """Remove the games that were deleted on another device."""
    query = """
        SELECT id FROM deletions JOIN games USING (fingerprint)
        WHERE changes % 2 AND deletions.played = coalesce(games.played, '')"""
    for (game_id,) in database.execute(query).fetchall():
        drop_row(database, game_id)
