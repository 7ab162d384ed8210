"""The history's database schema, as a list of migrations.

Never change a migration that has been released.
"""

import contextlib
import sqlite3
from collections.abc import Callable

from mineswooper.errors import BadFile
from mineswooper.formats import native
from mineswooper.history.replays import inflated


def _count_what_strict_losses_solved(database: sqlite3.Connection) -> None:
    query = (
        "SELECT id, saved FROM games JOIN replays ON game = id WHERE rules = 'strict' AND NOT won"
    )
    for game_id, replay in database.execute(query).fetchall():
        with contextlib.suppress(BadFile):
            opened = sum(shows < 9 for shows in native.restore(inflated(replay))[0].position.shown)
            database.execute("UPDATE games SET solved = ? WHERE id = ?", [opened, game_id])


MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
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
    ),
    (
        "ALTER TABLE games ADD COLUMN abandoned INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX games_by_field",
        """CREATE INDEX games_by_field ON games
        (width, height, mines, rules, deal, played, id, player, won, assisted, ms, abandoned)""",
        """CREATE TABLE seen (
        board BLOB NOT NULL, identity BLOB NOT NULL, PRIMARY KEY (board, identity)
    ) WITHOUT ROWID""",
        "INSERT OR IGNORE INTO seen SELECT board, identity FROM games",
        """CREATE TABLE reviews (
        game INTEGER PRIMARY KEY REFERENCES games, verdict TEXT NOT NULL, accuracy REAL
    )""",
        """CREATE TABLE patterns (
        game INTEGER NOT NULL REFERENCES games, pattern TEXT NOT NULL,
        seen INTEGER NOT NULL, missed INTEGER NOT NULL, ms INTEGER NOT NULL,
        PRIMARY KEY (game, pattern)
    ) WITHOUT ROWID""",
        "CREATE TABLE achievements (name TEXT PRIMARY KEY, best INTEGER NOT NULL)",
    ),
    (
        "ALTER TABLE games ADD COLUMN zini INTEGER",
        "ALTER TABLE games ADD COLUMN path REAL",
        "ALTER TABLE games ADD COLUMN form TEXT NOT NULL DEFAULT ''",
        "DROP INDEX games_by_field",
        """CREATE INDEX games_by_field ON games (width, height, mines, rules, deal, form,
        played, id, player, won, assisted, ms, abandoned)""",
        """CREATE TABLE hands (
        game INTEGER PRIMARY KEY REFERENCES games, ms INTEGER NOT NULL, travel_ms INTEGER,
        clicks INTEGER NOT NULL, fewest INTEGER,
        unused_marks INTEGER NOT NULL, idle_chords INTEGER NOT NULL
    )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN kind_mines INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET kind_mines = mines WHERE rules != 'swooper'",
        "DROP INDEX games_by_field",
        """CREATE INDEX games_by_field ON games (width, height, kind_mines, rules, deal, form,
        played, ms, id, player, won, assisted, abandoned, bbbv, clicks, marks)""",
        "UPDATE games SET bbbv = width * height - mines WHERE rules = 'strict'",
        "UPDATE games SET solved = bbbv WHERE rules = 'strict' AND won",
        _count_what_strict_losses_solved,
        "UPDATE games SET zini = bbbv WHERE rules != 'classic'",
        # These reviews left out the mistakes that were undone, so they are made again.
        "ALTER TABLE reviews ADD COLUMN is_stale INTEGER NOT NULL DEFAULT 0",
        "UPDATE reviews SET is_stale = 1 WHERE game IN (SELECT id FROM games WHERE assisted)",
        """CREATE TABLE deletions (
        fingerprint BLOB NOT NULL, played TEXT NOT NULL, changes INTEGER NOT NULL,
        PRIMARY KEY (fingerprint, played)
    ) WITHOUT ROWID""",
        """CREATE TABLE answers (
        id BLOB PRIMARY KEY, at TEXT NOT NULL, source TEXT NOT NULL, pattern TEXT, technique TEXT,
        is_right INTEGER NOT NULL, ms INTEGER NOT NULL, help TEXT NOT NULL
    ) WITHOUT ROWID""",
        # Each id spells out its day's counts, so that two copies of one history give the same ids.
        """WITH RECURSIVE each_try (day, technique, tries, errors, ms, n) AS (
            SELECT day, technique, tries, errors, ms, 0 FROM skills
            WHERE source = 'drill' AND tries > 0
            UNION ALL
            SELECT day, technique, tries, errors, ms, n + 1 FROM each_try
            WHERE n + 1 < min(tries, 100000)
        )
        INSERT INTO answers SELECT
            CAST(printf('%s %s %d %d %d %d', day, technique, tries, errors, ms, n) AS BLOB),
            day, 'puzzle', NULL, technique, n >= errors, ms / tries + (n < ms % tries), ''
        FROM each_try""",
        "DELETE FROM skills WHERE source = 'drill'",
    ),
    ("DROP TABLE skills",),  # Its counts of games can be worked out from the replays.
    (
        "ALTER TABLE reviews ADD COLUMN skill REAL",
        "UPDATE reviews SET is_stale = 1",  # They have no costs yet.
        """CREATE TABLE costs (
        game INTEGER NOT NULL REFERENCES games, cause TEXT NOT NULL,
        chance REAL NOT NULL, ms REAL NOT NULL, times INTEGER NOT NULL, step INTEGER,
        PRIMARY KEY (game, cause)
    ) WITHOUT ROWID""",
    ),
    ("ALTER TABLE answers ADD COLUMN difficulty INTEGER",),
)
"""Entry n takes a history from version n to version n + 1."""
