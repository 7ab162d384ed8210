"""The finished games as CSV. A new column goes last."""

import csv
from typing import TextIO

from mineswooper.history import statistics
from mineswooper.history.database import History
from mineswooper.history.progress import reviews
from mineswooper.support.words import printable

_CSV_COLUMNS = (
    *("played", "player", "width", "height", "mines", "rules", "deal", "status", "assisted"),
    *("paused", "seconds", "bbbv", "solved_bbbv", "clicks", "verdict", "accuracy"),
)


def write_csv(history: History, stream: TextIO) -> None:
    reviewed = reviews(history)
    listed = statistics.games(history, descending=False)
    rows = [
        (
            *(
                game.played and game.played.isoformat(timespec="microseconds"),
                _as_text(game.player or ""),
                *game.kind,
                "won" if game.won else "lost",
            ),
            *(int(game.assisted), int(game.paused), game.measures.ms / 1000, *game.measures[:3]),
            *reviewed.get(game.id, ("", "")),
        )
        for game in listed
    ]
    csv.writer(stream, lineterminator="\n").writerows([_CSV_COLUMNS, *rows])


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
