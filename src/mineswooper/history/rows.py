"""Inserts and deletes a game's row in the history, along with its rows in the related tables."""

import sqlite3
from typing import Any

from mineswooper.engine.rules import RULE_SETS

COLUMNS = (
    *("id", "identity", "fingerprint", "board", "played", "player", "width", "height", "mines"),
    *("rules", "deal", "won", "ms", "bbbv", "solved", "clicks", "marks", "assisted", "paused"),
    *("abandoned", "zini", "path", "form"),
)


def kind_mines(rules: str, mines: int) -> int:
    """Return the mine count under which a game is grouped in the statistics: its own, or 0 if the
    rules leave the count to chance.
    """
    return 0 if rules in RULE_SETS and RULE_SETS[rules].mine_odds else mines


def put_row(database: sqlite3.Connection, columns: dict[str, Any], replay: bytes) -> int:
    """Add a game, or replace the one that has its id. Return its id."""
    if columns["id"] is not None:
        drop_row(database, columns["id"])
    values = [*map(columns.get, COLUMNS), kind_mines(columns["rules"], columns["mines"])]
    names, marks = ", ".join([*COLUMNS, "kind_mines"]), ", ".join("?" * len(values))
    game_id = database.execute(f"INSERT INTO games ({names}) VALUES ({marks})", values).lastrowid
    database.execute("REPLACE INTO replays VALUES (?, ?)", [game_id, replay])
    return game_id or 0


def drop_row(database: sqlite3.Connection, game_id: int) -> None:
    database.execute("DELETE FROM games WHERE id = ?", [game_id])
    for table in ("replays", "reviews", "patterns", "hands", "costs"):
        database.execute(f"DELETE FROM {table} WHERE game = ?", [game_id])
