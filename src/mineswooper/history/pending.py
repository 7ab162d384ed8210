"""A queue on disk of the games that are waiting to be added to the history.

Each game is first written to a file of its own, so a locked or damaged database neither delays play
nor loses a game.
"""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

from mineswooper.formats import native
from mineswooper.game.measures import measure
from mineswooper.history.database import History
from mineswooper.history.entries import Entry, Fate
from mineswooper.history.games import Recorded, record
from mineswooper.support import safe_json
from mineswooper.support.files import fresh_name, make_folder, write_atomically

_FORMAT, _VERSION = "mineswooper-pending", 1
_DIGESTS = ("identity", "fingerprint", "board")
_OF_A_GAME = {
    **dict.fromkeys(("width", "height", "mines", "ms", "bbbv", "solved", "clicks", "marks"), int),
    **dict.fromkeys(("won", "assisted", "paused", "abandoned"), bool),
    **dict.fromkeys(("rules", "deal"), str),
    "fingerprint": bytes,
}


def keep(history: History, entry: Entry) -> None:
    folder = history.folder / "pending"
    make_folder(folder)
    columns = {k: v.hex() if k in _DIGESTS else v for k, v in entry.columns.items()}
    kept = {"format": _FORMAT, "version": _VERSION, **entry._replace(columns=columns)._asdict()}
    path = folder / f"{fresh_name()}.json"
    write_atomically(path, json.dumps(kept).encode(), durable=entry.fate is Fate.FINISHED)


def add_kept(history: History, later: Sequence[Entry] = ()) -> Recorded:
    """Add the queued games to the history, oldest first, and then the entries in `later`.

    Return how the last of `later` compares with the record.
    """
    if not later and not _waiting(history):
        return Recorded()
    added = []
    with history.transaction(writing=True) as database:
        for path in _waiting(history):
            if (entry := _read(path)) is not None:
                record(database, entry)
                added.append(path)
        recorded = [Recorded(), *(record(database, each) for each in later)][-1]
    for path in added:
        with contextlib.suppress(OSError):
            path.unlink()
    return recorded


def _waiting(history: History) -> list[Path]:
    try:
        return sorted((history.folder / "pending").glob("*.json"))
    except OSError:
        return []


def _read(path: Path) -> Entry | None:
    """Return the entry in a queued game's file, or None if it cannot be used.

    A newer version's file is left alone, and a damaged one is renamed.
    """
    try:
        kept = safe_json.loads(path.read_bytes())
        if kept["version"] > _VERSION:
            return None
        columns = {k: bytes.fromhex(v) if k in _DIGESTS else v for k, v in kept["columns"].items()}
        entry = Entry(Fate(kept["fate"]), columns, dict(kept["saved"]))
        kinds = {"identity": bytes, "board": bytes} | (
            {} if entry.fate is Fate.BEGUN else _OF_A_GAME
        )
        if all(type(columns[name]) is kind for name, kind in kinds.items()):
            return _remeasured(entry) if columns.get("rules") == "strict" else entry
    except OSError:
        return None  # Another window has just added it.
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    with contextlib.suppress(OSError):
        path.replace(path.with_suffix(".damaged"))
    return None


def _remeasured(entry: Entry) -> Entry:
    """Return a strict-rules entry with its statistics recomputed, since one queued by an older
    release was measured as if zeros opened their neighbours.
    """
    measures = measure(*native.restore(entry.saved))
    return entry._replace(columns=entry.columns | measures._asdict() | {"zini": measures.bbbv})
