"""Reads and validates a history database that is being imported, since its contents cannot be
trusted.
"""

import sqlite3
from collections.abc import Generator
from contextlib import closing
from datetime import datetime
from typing import Any

from mineswooper.board.grid import FORMS, Grid
from mineswooper.deal.start import Deal
from mineswooper.engine.rules import RULE_SETS
from mineswooper.errors import BadFile, MineswooperError, NewerFormat
from mineswooper.history.database import History, check_kinds, checked
from mineswooper.history.replays import inflated
from mineswooper.history.rows import COLUMNS
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop

FINDINGS = {"reviews": "isFiF", "costs": "isffiI", "patterns": "isiii", "hands": "iiIiIii"}
"""The tables that can be worked out again from the replays."""
KINDS = {
    "deletions": "bsi",  # These come before the games that they keep out.
    "games": "ibbbSSiiiss" + "i" * 9 + "IFsB",
    **FINDINGS,
    "seen": "bb",
    "claimed_names": "s",
    "achievements": "si",
    "answers": "bssSSiisI",
}
"""The type of each column of each table, as `checked` spells them."""

_GAMES = f"SELECT {', '.join(COLUMNS)}, saved FROM games LEFT JOIN replays ON game = id"
_WITH_NAMES = ("games", "claimed_names")
_ROWS_AT_ONCE = 500
_LARGEST_COUNT = 2**40  # A sum of larger ones could overflow.
_LONGEST_WORD = 100
_LARGEST_REPLAY, _MOST_ANSWERS = 64 * 2**20, 250_000
_LARGEST_REVIEWED, _MOST_UNDONE_PATCHES = 100 * 100, 5_000_000


class Unusable(BadFile):
    """Raised when the history being imported is damaged, too new or too large.

    The player's own history is not at fault.
    """


def rows_of(other: History) -> Generator[tuple[str, list[Any]]]:
    """Yield a table's name with a batch of its validated rows, for each table of another history.

    Batches are small, since replays can fill a gigabyte.
    """
    try:
        _check_before_migrating(other)
        with other.transaction() as database:
            for table, kinds in KINDS.items():
                cursor = database.execute(_GAMES if table == "games" else f"SELECT * FROM {table}")
                while rows := cursor.fetchmany(_ROWS_AT_ONCE):
                    check_stop()
                    _check_rows(table, kinds, rows)
                    yield table, rows
    except NewerFormat:
        raise Unusable(_("it is from a newer Mineswooper; update to import it")) from None
    except Unusable:
        raise
    except (BadFile, sqlite3.Error, ValueError):
        raise Unusable(_("it is damaged, or is not a Mineswooper history")) from None


def fault_of_replay(game: dict[str, Any], replay: bytes | None) -> str | None:
    """Return why an imported game's replay must be refused, or None if it is acceptable.

    The Progress page reviews games automatically, so a replay must match its row's size and not be
    too costly to review.
    """
    if not (saved := inflated(replay or b"", _LARGEST_REPLAY)):
        return _(
            "its replay is damaged, or inflates past the limit of {limit} MB",
            limit=_LARGEST_REPLAY >> 20,
        )
    moves = saved.get("moves")
    are_moves = isinstance(moves, list) and all(type(m) is list and len(m) > 1 for m in moves)
    if not are_moves or any(saved.get(side) != game[side] for side in ("width", "height")):
        return _("its replay is of another game")
    area, undos = game["width"] * game["height"], sum(move[1] == "undo" for move in saved["moves"])
    if area <= _LARGEST_REVIEWED and undos * area > _MOST_UNDONE_PATCHES:
        return _(
            "it has over {most:,} undos, the limit for its size", most=_MOST_UNDONE_PATCHES // area
        )
    return None


def _check_before_migrating(other: History) -> None:
    """Refuse a database that is unsafe to migrate: one with a view or a trigger, which could run
    for ever, or with an old count of practice answers that would become too many rows.
    """
    with closing(sqlite3.connect(other.path)) as database:
        kinds = {kind for (kind,) in checked(database, "s", "SELECT type FROM sqlite_master")}
        if kinds != {"table", "index"}:
            raise ValueError(kinds)
        has_counts = database.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'skills'"
        ).fetchone()
        query = "SELECT total(max(tries, 0)) FROM skills WHERE source = 'drill'"
        if has_counts and database.execute(query).fetchone()[0] > _MOST_ANSWERS:
            raise Unusable(
                _("it counts over {most:,} answers, which is the limit", most=_MOST_ANSWERS)
            )


def _check_rows(table: str, kinds: str, rows: list[Any]) -> None:
    """Raise `ValueError` if an imported row has a value of the wrong type, out of range or
    unprintable. Such a value would spoil the player's own history.
    """
    try:
        check_kinds(kinds, rows)
        for row in rows if table == "games" else ():
            _check_game(dict(zip(COLUMNS, row, strict=False)))
    except (TypeError, MineswooperError):
        raise ValueError(table) from None
    values = [each for row in rows for each in row]
    numbers = (each for each in values if isinstance(each, int | float))
    words = (each for each in values if isinstance(each, str) and table not in _WITH_NAMES)
    are_plain = all(each.isprintable() and len(each) <= _LONGEST_WORD for each in words)
    if not (
        len(rows[0]) == len(kinds) and are_plain and all(abs(n) < _LARGEST_COUNT for n in numbers)
    ):
        raise ValueError(table)


def _check_game(game: dict[str, Any]) -> None:
    if game["played"] is not None:
        datetime.fromisoformat(game["played"])
    Grid(game["width"], game["height"]).in_form(game["form"])
    Deal(game["deal"])
    switches = {game[name] for name in ("won", "assisted", "paused", "abandoned")}
    is_known = game["form"] in FORMS and game["rules"] in RULE_SETS
    if not (is_known and switches <= {0, 1}) or (game["won"] and game["abandoned"]):
        raise ValueError(game["id"])
