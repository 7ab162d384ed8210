"""Detects and repairs imported players' names that were read in the wrong text encoding."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from mineswooper.errors import BadFile
from mineswooper.formats.reader import read_file, unreadable
from mineswooper.history.database import History, checked
from mineswooper.history.entries import Entry
from mineswooper.history.replays import deflated
from mineswooper.messages import _
from mineswooper.support.files import AnyPath
from mineswooper.support.text import ENCODINGS, UNREADABLE
from mineswooper.support.words import quoted

_MOST_NAMES_TRIED = 20


def mend_names(history: History, entries: Iterable[Entry]) -> set[str]:
    """Give games that were imported before the names that they now read with.

    A claim on the old name extends to the new one, so that no record is lost. Return a remark on
    each change: a wrong encoding changes names too, and importing under the right one undoes it.
    """
    query = "SELECT id, player FROM games WHERE fingerprint = :fingerprint AND player != :player"
    claim = "INSERT OR IGNORE INTO claimed_names SELECT ? FROM claimed_names WHERE name = ?"
    remarks = set()
    with history.transaction(writing=True) as database:
        for entry in entries:
            name = entry.columns["player"]
            if name.isascii() or UNREADABLE in name:
                continue
            for game, old_name in database.execute(query, entry.columns).fetchall():
                if old_name.isascii():  # It reads the same in every encoding.
                    continue
                database.execute("UPDATE games SET player = ? WHERE id = ?", [name, game])
                database.execute(
                    "REPLACE INTO replays VALUES (?, ?)", [game, deflated(entry.saved)]
                )
                database.execute(claim, [name, old_name])
                remarks.add(
                    _("The name {old} is now {new}.", old=quoted(old_name), new=quoted(name))
                )
    return remarks


def remarks_on(history: History, files: Mapping[str, AnyPath], encoding: str) -> list[str]:
    """Return messages about player names that could not be decoded, suggesting any encoding that
    gives a name which the user has claimed.

    `files` maps each such name to a file that holds it.
    """
    if not files:
        return []
    with history.transaction() as database:
        claims = {name for (name,) in checked(database, "s", "SELECT name FROM claimed_names")}
    offers = (
        _(
            "With --encoding {encoding} ({script}), a name is {given}, which you claim.",
            encoding=other,
            script=_(ENCODINGS[other]),
            given=quoted(name),
        )
        for path in islice(files.values(), _MOST_NAMES_TRIED if claims else 0)
        for other, name in islice(_readings_among(path, claims), 1)
    )
    return [" ".join([unreadable(encoding), _("Importing again then mends the names.")]), *offers]


def _readings_among(path: AnyPath, names: set[str]) -> Iterator[tuple[str, str]]:
    for encoding in ENCODINGS:
        with contextlib.suppress(BadFile):
            name = read_file(path, encoding=encoding).player
            if name in names and UNREADABLE not in name:
                yield encoding, name
