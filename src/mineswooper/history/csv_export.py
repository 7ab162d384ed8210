"""Exports the finished games as CSV. Add any new column at the end."""

import contextlib
import csv
from typing import TextIO

from mineswooper.board.grid import shape_and_wrap
from mineswooper.errors import BadFile
from mineswooper.game.measures import zini_of
from mineswooper.history import statistics
from mineswooper.history.database import History
from mineswooper.history.games import board_of
from mineswooper.history.progress import reviews
from mineswooper.support.words import printable

_CSV_COLUMNS = (
    *("played", "player", "width", "height", "mines", "rules", "deal", "status", "assisted"),
    *("paused", "seconds", "bbbv", "solved_bbbv", "clicks", "verdict", "accuracy"),
    *("zini", "path", "rqp", "qg", "stnb", "shape", "wrap"),
)


def write_csv(history: History, stream: TextIO) -> None:
    reviewed = reviews(history)
    listed = statistics.games(history, descending=False)
    rows = [
        (
            *(
                game.played and game.played.isoformat(timespec="microseconds"),
                _as_text(game.player or ""),
                *game.kind[:3],
                *map(_as_text, game.kind[3:5]),
                "won" if game.won else "lost",
            ),
            *(int(game.assisted), int(game.paused), game.measures.ms / 1000, *game.measures[:3]),
            *_review_columns(*reviewed.get(game.id, ("", None))),
            *(_zini(history, game), game.path, game.measures.rqp, game.measures.qg),
            game.measures.stnb(*game.kind[:3], game.kind.form),
            *_form_columns(game.kind.form),
        )
        for game in listed
    ]
    csv.writer(stream, lineterminator="\n").writerows([_CSV_COLUMNS, *rows])


def _review_columns(verdict: str, accuracy: float | None) -> tuple[str, float | None]:
    return _as_text(verdict), accuracy


def _form_columns(form: str) -> tuple[str, int]:
    shape, wrap = shape_and_wrap(form)
    return shape, int(wrap)


def _zini(history: History, game: statistics.Listed) -> int | None:
    """Return a game's ZiNi (an estimate of the fewest clicks that clear it), working it out from
    the board if none is stored, as for an old or imported game.
    """
    if game.zini is None:
        with contextlib.suppress(BadFile):
            return zini_of(board_of(history, game.id))
    return game.zini


def _as_text(name: str) -> str:
    """Return text that is safe in a CSV cell: an apostrophe goes before anything that a spreadsheet
    would run as a formula.
    """
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
