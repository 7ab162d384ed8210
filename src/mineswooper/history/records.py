"""The player's records on one kind of field. Only wins without help count."""

from typing import NamedTuple

from mineswooper.history.database import SETS_RECORD, History, checked
from mineswooper.history.statistics import IS_KIND, FieldKind

AVERAGED = 5, 12, 100
WAYS = {"all": "1", "with_marks": "marks > 0", "without_marks": "marks = 0"}
_WINS = f"""games WHERE {IS_KIND} AND {SETS_RECORD}"""
_FIGURES = "ms / 1000.0 AS seconds, 1000.0 * solved / ms AS speed, 1.0 * solved / clicks AS share"


class Figures(NamedTuple):
    seconds: float | None
    bbbv_per_second: float | None
    efficiency: float | None


class Records(NamedTuple):
    best: dict[str, Figures]
    """The best figures under `all`, `with_marks` and `without_marks`.

    They may be from different games.
    """
    averages: dict[int, Figures]
    """Of the latest wins, once there are so many."""
    by_bbbv: dict[int, float]
    """The best seconds."""


def records_of(history: History, kind: FieldKind) -> Records:
    wins = f"SELECT {_FIGURES}, marks FROM {_WINS}"
    best = f"SELECT min(seconds), max(speed), max(share) FROM ({wins}) WHERE "
    latest = f"""SELECT avg(seconds), avg(speed), avg(share), count(*)
        FROM ({wins} ORDER BY played DESC, ms DESC LIMIT ?)"""
    each = f"SELECT bbbv, min(ms) / 1000.0 FROM {_WINS} GROUP BY bbbv"
    with history.transaction() as database:
        means = {n: checked(database, "FFFi", latest, [*kind, n])[0] for n in AVERAGED}
        return Records(
            {
                way: Figures(*checked(database, "FFF", best + test, kind)[0])
                for way, test in WAYS.items()
            },
            {count: Figures(*row[:3]) for count, row in means.items() if row[3] == count},
            dict(checked(database, "if", each, kind)),
        )


def best_game(history: History, kind: FieldKind, way: str) -> int | None:
    """Return the id of the quickest win in one of `WAYS`, if there is one."""
    query = f"SELECT id FROM {_WINS} AND {WAYS[way]} ORDER BY ms LIMIT 1"
    with history.transaction() as database:
        return next((int(each) for (each,) in checked(database, "i", query, kind)), None)
