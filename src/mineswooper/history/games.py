"""Stores games in the history, and loads their replays."""

import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.game.game import Game
from mineswooper.history.database import OWN, SETS_RECORD, History, checked
from mineswooper.history.deletions import note_deletion
from mineswooper.history.entries import Entry, Fate, fingerprint_of, sighting_of
from mineswooper.history.replays import Saved, clicks_in, deflated, inflated
from mineswooper.history.rows import kind_mines, put_row
from mineswooper.history.union import add_game
from mineswooper.messages import _

_SAME_FIELD = """width = :width AND height = :height AND kind_mines = :kind_mines
    AND rules = :rules AND deal = :deal AND form = :form"""


class Recorded(NamedTuple):
    seen_before: bool = False
    """Whether the player had seen more of its board than this game showed."""
    best_ms: int | None = None
    """The record that it had to beat."""
    is_best: bool = False
    game_id: int | None = None


def record(database: sqlite3.Connection, entry: Entry) -> Recorded:
    """Store one of the player's own games, and return how it compares with their best time.

    Storing it twice changes nothing. A game that ends again, after an undo or from a saved copy,
    replaces its earlier row, unless that was an unassisted win. It counts as assisted if it departs
    from its earlier moves, or if another game was begun on its board.
    """
    columns: dict[str, Any] = {"form": "", **entry.columns, "id": None}
    database.execute("INSERT OR IGNORE INTO seen VALUES (:board, :identity)", columns)
    if entry.fate is Fate.BEGUN:
        return Recorded()
    query = "SELECT 1 FROM seen WHERE board = :board AND identity != :identity"
    seen_before, is_news = bool(database.execute(query, columns).fetchone()), True
    undid_a_win = False
    query = "SELECT id, assisted, abandoned, won FROM games WHERE identity = :identity"
    for old_id, assisted, abandoned, won in checked(database, "iiii", query, columns):
        old, new = clicks_in(_saved(database, old_id)), clicks_in(entry.saved)
        if (
            won
            and not assisted
            and old != new[: len(old)]
            and columns["identity"] != columns["fingerprint"]
        ):
            # A clean win is never taken away, so another ending is a game of its own.
            return record(
                database, entry._replace(columns=columns | {"identity": columns["fingerprint"]})
            )
        if won and not assisted:
            undid_a_win, new = old != new, old  # Nor does going on from it, after an undo.
        columns["id"] = old_id
        is_news = old != new and (abandoned or entry.fate is Fate.FINISHED)
        helped_then = assisted and not columns["assisted"]
        seen_before = bool(helped_then or (is_news and (seen_before or old != new[: len(old)])))
    columns["assisted"] |= seen_before
    columns["kind_mines"] = kind_mines(columns["rules"], columns["mines"])
    query = f"SELECT min(ms) FROM games WHERE {_SAME_FIELD} AND {SETS_RECORD} AND id IS NOT :id"
    ((best,),) = checked(database, "I", query, columns)
    if is_news:
        columns["id"] = put_row(database, columns, deflated(entry.saved))
        note_deletion(database, columns, deleted=False)
    query = f"SELECT 1 FROM games WHERE id = :id AND ms = :ms AND {SETS_RECORD}"
    counts = bool(database.execute(query, columns).fetchone()) and not undid_a_win
    game_id = None if undid_a_win else columns["id"]
    return Recorded(seen_before, best, counts and (best is None or columns["ms"] < best), game_id)


def add_missing(history: History, entries: Iterable[Entry]) -> int:
    """Add the games that the history lacks, even ones that the player deleted, and return how many
    were added.
    """
    count = "SELECT count(*) FROM games"
    with history.transaction(writing=True) as database:
        (before,) = database.execute(count).fetchone()
        for entry in entries:
            note_deletion(database, entry.columns, deleted=False)
            add_game(database, entry.columns, deflated(entry.saved))
        return int(database.execute(count).fetchone()[0] - before)


def is_own(history: History, game: Game, ms: int) -> bool:
    """Whether a game from a file or a link is one of the player's."""
    query = f"""
        SELECT 1 FROM games WHERE (identity = :identity OR fingerprint = :fingerprint) AND {OWN}
        UNION SELECT 1 FROM claimed_names WHERE name = :name AND name != ''"""
    name = game.player.encode(errors="replace").decode()
    values = sighting_of(game).columns | {"fingerprint": fingerprint_of(game, ms), "name": name}
    with history.transaction() as database:
        return bool(database.execute(query, values).fetchone())


def replay_of(history: History, game_id: int) -> tuple[Game, int]:
    with history.transaction() as database:
        saved = _saved(database, game_id)
    if not saved:
        raise BadFile(_("the history has no whole replay of game {game_id}", game_id=game_id))
    return native.restore(saved)


def board_of(history: History, game_id: int) -> Game:
    """Return a stored game before any move, which is quicker than replaying it."""
    with history.transaction() as database:
        return native.restore(_saved(database, game_id) | {"moves": []})[0]


def claim(history: History, name: str, *, claimed: bool = True) -> None:
    """Count the imported games of a player toward the records, or stop counting them."""
    statement = (
        "REPLACE INTO claimed_names VALUES (?)"
        if claimed
        else "DELETE FROM claimed_names WHERE name = ?"
    )
    with history.transaction(writing=True) as database:
        database.execute(statement, [name.encode(errors="replace").decode()])


def _saved(database: sqlite3.Connection, game_id: int) -> Saved:
    found = database.execute("SELECT saved FROM replays WHERE game = ?", [game_id]).fetchone()
    return inflated(found[0]) if found else {}
