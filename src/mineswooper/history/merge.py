"""Exports the whole history as one file and merges such a file in, to carry games between a browser
and a desktop.

The file is a copy of the database. Merging gives the union of the two histories' records, in
whatever order and however often it is done.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from mineswooper.errors import BadFile
from mineswooper.history.database import History, write_copy
from mineswooper.history.deletions import drop_deleted
from mineswooper.history.foreign import FINDINGS, KINDS, Unusable, fault_of_replay, rows_of
from mineswooper.history.rows import COLUMNS
from mineswooper.history.union import add_game
from mineswooper.messages import _
from mineswooper.support.files import AnyPath, cause_of, display_name, start_of

FILE_NAME = "mineswooper-history.sqlite"

_SIGNATURE = b"SQLite format 3\0"
_KEEPING_THE_LARGER = {
    "achievements": "DO UPDATE SET best = max(best, excluded.best)",
    "deletions": "DO UPDATE SET changes = max(changes, excluded.changes)",
}


class Merged(NamedTuple):
    added: int
    skipped: int
    refused: list[BadFile]
    """For each game that is past a limit, or whose replay is damaged."""


def is_history(path: AnyPath) -> bool:
    return start_of(path).startswith(_SIGNATURE)


def export(history: History, path: AnyPath) -> None:
    with history.transaction() as database:
        write_copy(database, path)


def merge(history: History, path: AnyPath) -> Merged:
    """Add the records of an exported history file to this history, or none of them if the file is
    damaged. A game with a bad replay is left out and reported.
    """
    with tempfile.TemporaryDirectory() as folder:
        other = History(Path(folder))
        try:
            shutil.copyfile(path, other.path)  # SQLite may write to a file that it opens.
            with closing(rows_of(other)) as rows:
                return _add(history, rows, display_name(path))
        except OSError as error:
            raise BadFile(
                _("cannot read {file}: {cause}", file=display_name(path), cause=cause_of(error))
            ) from None
        except Unusable as error:
            raise BadFile(f"{display_name(path)}: {error}") from None


def _add(history: History, batches: Iterator[tuple[str, list[Any]]], name: str) -> Merged:
    # SQLite may give an id again once its game is replaced, so the key is the id here.
    ids_there: dict[int, int] = {}
    ids_here: dict[int, int] = {}
    count, refused = 0, []
    with history.transaction(writing=True) as database:
        for table, rows in batches:
            if table == "games":
                for *row, replay in rows:
                    game, count = dict(zip(COLUMNS, row, strict=True)), count + 1
                    if fault := fault_of_replay(game, replay):
                        refused.append(
                            BadFile(
                                _(
                                    "{name}, game {game}: {fault}",
                                    name=name,
                                    game=game["id"],
                                    fault=fault,
                                )
                            )
                        )
                    elif (game_id := add_game(database, game, replay)) is not None:
                        ids_there[game_id] = game["id"]
            elif table in FINDINGS:
                ids_here = ids_here or {there: here for here, there in ids_there.items()}
                wanted = [(ids_here[game], *rest) for game, *rest in rows if game in ids_here]
                _insert(database, table, wanted)
            else:
                _insert(database, table, rows)
        drop_deleted(database)
        for table in FINDINGS:
            database.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
    return Merged(len(ids_there), count - len(ids_there) - len(refused), refused)


def _insert(database: sqlite3.Connection, table: str, rows: list[Any]) -> None:
    marks = ", ".join("?" * len(KINDS[table]))
    on_conflict = _KEEPING_THE_LARGER.get(table, "DO NOTHING")
    database.executemany(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT {on_conflict}", rows)
