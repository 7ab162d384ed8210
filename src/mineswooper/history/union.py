"""Adds an imported game without making duplicates, so that any order of imports gives the same
history.

A game is left out only if the history has a better copy of it, or a later state of the same game.
"""

import sqlite3
from functools import cached_property
from typing import Any

from mineswooper.history.deletions import is_deleted
from mineswooper.history.entries import digest
from mineswooper.history.replays import begins_with, clicks_in, inflated
from mineswooper.history.rows import COLUMNS, drop_row, put_row
from mineswooper.support.text import UNREADABLE

_RELATED = f"""
    SELECT {", ".join(COLUMNS)}, saved FROM games LEFT JOIN replays ON game = id
    WHERE fingerprint = :fingerprint OR identity = :identity
    OR (board = :board AND played = :played)"""


class _Copy:
    def __init__(self, columns: dict[str, Any], replay: bytes | None) -> None:
        self.columns, self.replay = columns, replay or b""
        self.is_own = columns["player"] is None
        self.is_clean_win = bool(columns["won"] and not columns["assisted"])

    @cached_property
    def clicks(self) -> list[object]:
        return clicks_in(inflated(self.replay))

    @property
    def rank(self) -> tuple[object, ...]:
        """A sort key for choosing between two copies of one game: the higher is kept.

        Its last parts only break ties.
        """
        row = self.columns
        is_finished, name = not row["abandoned"], row["player"] or ""
        lost_letters = name.count("?") + name.count(UNREADABLE)
        progress = self.is_own, self.is_clean_win, is_finished, row["ms"]
        return *progress, -lost_letters, row["played"] or "", name

    def covers(self, other: "_Copy") -> bool:
        ours, theirs = self.columns, other.columns
        began_together = ours["played"] == theirs["played"]
        # Conversion may change a date, so only games that were played here are told apart by it.
        are_two = self.is_own and other.is_own and not began_together
        if ours["fingerprint"] == theirs["fingerprint"] and not are_two:
            return self.rank >= other.rank
        if not (began_together and ours["played"]) or (other.is_own and not self.is_own):
            return False
        if self.clicks == other.clicks:
            return self.rank >= other.rank
        # A clean win is never taken away, not even by going on from it after an undo.
        if other.is_clean_win:
            return False
        went_on = self.is_clean_win and begins_with(other.clicks, self.clicks)
        return went_on or begins_with(self.clicks, other.clicks)


def add_game(database: sqlite3.Connection, columns: dict[str, Any], replay: bytes) -> int | None:
    """Add an imported game, replacing any copies that it supersedes.

    Return its new id, or None if the history has it already or the player deleted it.
    """
    new = _Copy(columns, replay)
    related = [
        _Copy(dict(zip(COLUMNS, row, strict=True)), saved)
        for *row, saved in database.execute(_RELATED, columns).fetchall()
    ]
    if is_deleted(database, columns) or any(old.covers(new) for old in related):
        return None
    for old in filter(new.covers, related):
        drop_row(database, old.columns["id"])
    # Two endings of one saved game share an identity, which only one row may have.
    choices = columns["identity"], columns["fingerprint"], digest(*map(columns.get, COLUMNS[1:]))
    query = "SELECT 1 FROM games WHERE identity = ?"
    identity = next(each for each in choices if not database.execute(query, [each]).fetchone())
    database.execute("INSERT OR IGNORE INTO seen VALUES (:board, :identity)", columns)
    return put_row(database, columns | {"id": None, "identity": identity}, replay)
