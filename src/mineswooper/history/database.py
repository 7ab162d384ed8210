"""The history's SQLite file: opening it, migrating its schema, and reporting its errors.

See `docs/formats.md`.
"""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from mineswooper.errors import BadFile, CannotWrite, NewerFormat
from mineswooper.history.schema import MIGRATIONS
from mineswooper.messages import _
from mineswooper.support.files import AnyPath, display_name, make_folder, write_atomically
from mineswooper.support.words import printable

OWN = "(player IS NULL OR player IN (SELECT name FROM claimed_names))"
"""The games that count toward records: those played here, and those under a claimed name."""
SETS_RECORD = f"won AND NOT assisted AND (bbbv > 1 OR clicks - marks > 1) AND {OWN}"
"""A board that its first probe wins takes no time, and no skill."""

# Damage can put any value in any column, and SQLite hands it over unchecked.
_DAMAGE = (sqlite3.Error, OSError, ValueError, TypeError, ArithmeticError, LookupError, MemoryError)
_LONGEST_CAUSE = 100
_BYTES_AT_ONCE = 2**20
_KINDS: dict[str, type] = {"i": int, "f": float, "s": str, "b": bytes}


class Busy(CannotWrite):
    """Raised when another program has the history database locked."""


class History(NamedTuple):
    folder: Path
    seconds_to_wait: float = 5.0

    @property
    def path(self) -> Path:
        return self.folder / "history.sqlite"

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """Open the database and yield a connection in one transaction, which is committed whole or
        not at all.
        """
        if writing:
            make_folder(self.folder)
        try:
            with closing(self._connect(writing=writing)) as database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database
                database.execute("COMMIT")
        except (BadFile, CannotWrite):
            raise
        except _DAMAGE as error:
            raise self._refusal(error) from None

    def _connect(self, *, writing: bool) -> sqlite3.Connection:
        exists = writing or self.path.exists()
        database = _open(self.path if exists else ":memory:", self.seconds_to_wait)
        try:
            if self._version(database) < len(MIGRATIONS):
                database = self._migrated(database, writing=writing)
        except BaseException:
            database.close()
            raise
        return database

    def _migrated(self, database: sqlite3.Connection, *, writing: bool) -> sqlite3.Connection:
        """Migrate the database to the current schema, and return its connection.

        Unless `writing`, a copy in memory is migrated and the file is untouched.
        """
        if not writing:
            copy = _open(":memory:", 0)
            database.execute("BEGIN")
            _back_up(database, copy)
            database.close()
            database = copy
        database.execute("BEGIN IMMEDIATE")
        version = self._version(database)  # Another window may have done it meanwhile.
        if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError(_("it is another program's database"))
        if writing and 0 < version < len(MIGRATIONS):
            with closing(_open(self.path, self.seconds_to_wait)) as reader:
                reader.execute("BEGIN")  # A connection that is writing cannot be copied.
                write_copy(reader, self.folder / f"history-{version}.backup")
        for step in chain(*MIGRATIONS[version:]):
            if isinstance(step, str):
                database.execute(step)
            else:
                step(database)
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        database.execute("COMMIT")
        return database

    def _version(self, database: sqlite3.Connection) -> int:
        version = int(database.execute("PRAGMA user_version").fetchone()[0])
        if version > len(MIGRATIONS):
            name = display_name(self.path)
            raise NewerFormat(
                _("the history {name} is from a newer Mineswooper, and is left as it is", name=name)
            )
        if version < 0:
            raise sqlite3.DatabaseError(_("its version is damaged"))
        return version

    def _refusal(self, error: Exception) -> BadFile | CannotWrite:
        name, code = display_name(self.path), getattr(error, "sqlite_errorname", None) or ""
        if "BUSY" in code or "LOCKED" in code:
            return Busy(
                _(
                    "another program is holding the history {name}; close it, and try again",
                    name=name,
                )
            )
        if "FULL" in code:
            return CannotWrite(_("cannot write the history {name}: the disk is full", name=name))
        named = isinstance(error, sqlite3.Error | OSError)
        cause = printable(str(error))[:_LONGEST_CAUSE] if named else _("it is damaged")
        return BadFile(
            _(
                "cannot use the history {name}, and left it as it is: {cause}",
                name=name,
                cause=cause,
            )
        )


def checked(database: sqlite3.Connection, kinds: str, query: str, values: Any = ()) -> list[Any]:
    """Run a query and return its rows, raising `TypeError` if a value has the wrong type.

    `kinds` has a letter for each column: `i` int, `f` float, `s` str or `b` bytes. A capital also
    allows null.
    """
    rows = database.execute(query, values).fetchall()
    check_kinds(kinds, rows)
    return rows


def check_kinds(kinds: str, rows: list[Any]) -> None:
    for kind, column in zip(kinds, zip(*rows, strict=True), strict=False):
        allowed = {_KINDS[kind.lower()], *([type(None)] if kind.isupper() else [])}
        if not set(map(type, column)) <= allowed:
            raise TypeError(kinds)


def write_copy(database: sqlite3.Connection, path: AnyPath) -> None:
    """Write a database to a file, as its open transaction sees it."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(_open(draft := Path(folder, "copy"), 0)) as copy:
            _back_up(database, copy)
        with draft.open("rb") as file:
            write_atomically(path, iter(partial(file.read, _BYTES_AT_ONCE), b""))


def _back_up(database: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    database.execute("PRAGMA user_version")  # Takes the lock, which `backup` would await for ever.
    database.backup(copy)


def _open(place: Path | str, seconds_to_wait: float) -> sqlite3.Connection:
    return sqlite3.connect(place, timeout=seconds_to_wait, isolation_level=None)
