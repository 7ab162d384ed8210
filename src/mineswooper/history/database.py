"""The history's file: its schema, its version, and its errors. See `docs/formats.md`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from mineswooper.errors import BadFile, CannotWrite
from mineswooper.files import display_name, make_folder
from mineswooper.home import data_folder

VERSION = 1

_SECONDS_TO_WAIT = 15
_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        identity BLOB NOT NULL UNIQUE,
        fingerprint BLOB NOT NULL,
        board BLOB NOT NULL,
        played TEXT,
        player TEXT,
        width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
        rules TEXT NOT NULL, deal TEXT NOT NULL,
        won INTEGER NOT NULL, ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL, solved INTEGER NOT NULL,
        clicks INTEGER NOT NULL, marks INTEGER NOT NULL,
        assisted INTEGER NOT NULL, paused INTEGER NOT NULL
    )""",
    "CREATE INDEX games_by_fingerprint ON games (fingerprint)",
    "CREATE INDEX games_by_board ON games (board)",
    "CREATE INDEX games_by_date ON games (played)",
    """CREATE INDEX games_by_field
        ON games (width, height, mines, rules, deal, played, id, player, won, assisted, ms)""",
    "CREATE TABLE replays (game INTEGER PRIMARY KEY REFERENCES games, saved BLOB NOT NULL)",
    "CREATE TABLE claimed_names (name TEXT PRIMARY KEY)",
    """CREATE TABLE skills (
        day TEXT NOT NULL, source TEXT NOT NULL, technique TEXT NOT NULL,
        tries INTEGER NOT NULL, errors INTEGER NOT NULL, ms INTEGER NOT NULL,
        PRIMARY KEY (day, source, technique)
    )""",
    f"PRAGMA user_version = {VERSION}",
)

OWN = "(player IS NULL OR player IN (SELECT name FROM claimed_names))"
"""The games that count toward records: those played here, and those under a claimed name."""


@contextmanager
def transaction(*, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """Open the history for one piece of work, which is stored whole or not at all."""
    path = data_folder() / "history.sqlite"
    name = display_name(path)
    if writing:
        make_folder(path.parent)
    try:
        place = path if writing or path.exists() else ":memory:"
        database = sqlite3.connect(place, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        with closing(database):
            _check_version(database, name)
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield database
            database.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        if writing and "FULL" in getattr(error, "sqlite_errorname", ""):
            raise CannotWrite(f"cannot write the history {name}: the disk is full") from None
        raise BadFile(f"cannot use the history {name}, and left it as it is: {error}") from None


def _check_version(database: sqlite3.Connection, name: str) -> None:
    def version() -> int:
        return int(database.execute("PRAGMA user_version").fetchone()[0])

    if version() > VERSION:
        raise BadFile(f"the history {name} is from a newer Mineswooper, and is left as it is")
    if version() < VERSION:
        database.execute("BEGIN IMMEDIATE")
        if version() < VERSION:  # Another window may have made the tables meanwhile.
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise sqlite3.DatabaseError("it is another program's database")
            for statement in _SCHEMA:
                database.execute(statement)
        database.execute("COMMIT")
