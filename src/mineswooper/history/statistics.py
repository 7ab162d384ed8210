"""Queries for the history's statistics and lists of games.

They use indexes, so as to stay quick with a lifetime of games.
"""

from datetime import datetime
from typing import Any, NamedTuple
from unicodedata import normalize

from mineswooper.board.grid import shape_and_wrap
from mineswooper.game.measures import Measures
from mineswooper.history.database import OWN, SETS_RECORD, History, checked
from mineswooper.history.rows import kind_mines

_KIND = "width, height, kind_mines, rules, deal, form"
_MEASURES = ", ".join(Measures._fields)
IS_KIND = f"({_KIND}) = (?, ?, ?, ?, ?, ?)"
_LISTED = f"""id, played, player, width, height, mines, rules, deal, form,
    won, assisted, paused, abandoned, zini, path, {_MEASURES}"""

SORT_KEYS = {
    "played": "played",
    "player": "player",
    "field": "width * height",
    "result": "won",
    "seconds": "ms",
    "bbbv": "bbbv",
    "bbbv_per_second": "1.0 * solved / ms",
    "efficiency": "1.0 * solved / clicks",
}


class FieldKind(NamedTuple):
    width: int
    height: int
    mines: int
    rules: str
    deal: str
    form: str = ""

    @property
    def is_any_count(self) -> bool:
        """Whether this kind of field includes games with any number of mines, because its rules
        leave the count to chance.
        """
        return self.mines == 0 == kind_mines(self.rules, 1)

    def as_keys(self) -> dict[str, object]:
        """The keys and values for JSON and CSV."""
        keys = {name: value for name, value in self._asdict().items() if name != "form"}
        shape, wrap = shape_and_wrap(self.form)
        return keys | {
            "mines": None if self.is_any_count else self.mines,
            "shape": shape,
            "wrap": wrap,
        }


class Standing(NamedTuple):
    """The totals, best time and win streaks of the player's own games on one kind of field.

    An assisted win sets no record or streak.
    """

    kind: FieldKind
    games: int
    won: int
    abandoned: int
    """How many games were given up. They do not count in `games`, but each ends a streak."""
    best_ms: int | None
    streak: int
    best_streak: int


class Listed(NamedTuple):
    id: int
    played: datetime | None
    player: str | None
    """None for a game that was played here."""
    kind: FieldKind
    won: bool
    assisted: bool
    paused: bool
    abandoned: bool
    measures: Measures
    zini: int | None
    path: float | None


class Filter(NamedTuple):
    kind: FieldKind | None = None
    won: bool | None = None
    player: str = ""
    """Part of a name."""
    own: bool = False
    abandoned: bool = False


class Totals(NamedTuple):
    games: int
    """How many games were finished, including imported ones."""
    won: int
    abandoned: int


class Player(NamedTuple):
    name: str
    games: int
    claimed: bool


def totals(history: History) -> Totals:
    query = "SELECT count(*), coalesce(sum(won), 0), coalesce(sum(abandoned), 0) FROM games"
    with history.transaction() as database:
        ((count, won, abandoned),) = checked(database, "iii", query)
    return Totals(count - abandoned, won, abandoned)


def standings(history: History) -> list[Standing]:
    query = f"""
        SELECT {_KIND}, sum(NOT abandoned), sum(won), sum(abandoned),
            min(CASE WHEN {SETS_RECORD} THEN ms END)
        FROM games WHERE {OWN} GROUP BY {_KIND} ORDER BY count(*) DESC, {_KIND}"""
    in_order = f"""
        SELECT group_concat(clean, '') FROM (SELECT won AND NOT assisted AS clean
        FROM games WHERE {IS_KIND} AND {OWN} ORDER BY played, ms, id)"""
    found = []
    with history.transaction() as database:
        for *kind, games, won, abandoned, best in checked(database, "iiisssiiiI", query):
            runs = checked(database, "s", in_order, kind)[0][0].split("0")
            streaks = len(runs[-1]), len(max(runs))
            found.append(Standing(FieldKind(*kind), games, won, abandoned, best, *streaks))
    return found


def field_kinds(history: History) -> list[FieldKind]:
    """List every kind of field in the history, the most played first."""
    query = f"SELECT {_KIND} FROM games GROUP BY {_KIND} ORDER BY count(*) DESC"
    with history.transaction() as database:
        return [FieldKind(*row) for row in checked(database, "iiisss", query)]


def winning_times(history: History, kind: FieldKind) -> list[int]:
    """Return the times of the player's unassisted wins, oldest first."""
    query = f"""
        SELECT ms FROM games WHERE {IS_KIND} AND {SETS_RECORD}
        ORDER BY played, ms, id"""
    with history.transaction() as database:
        return [ms for (ms,) in checked(database, "i", query, kind)]


def players(history: History) -> list[Player]:
    query = f"""
        SELECT player, count(*), {OWN} FROM games WHERE player NOT NULL
        GROUP BY 1 ORDER BY 2 DESC"""
    with history.transaction() as database:
        found = checked(database, "siI", query)
    return [Player(name, games, bool(own)) for name, games, own in found]


def games(
    history: History,
    wanted: Filter = Filter(),  # noqa: B008 - it is immutable
    sort: str = "played",
    *,
    descending: bool = True,
    rows: slice = slice(0, None),
) -> list[Listed]:
    conditions: dict[str, tuple[object, ...]] = {OWN if wanted.own else "1": ()}
    conditions["abandoned = ?"] = (wanted.abandoned,)
    if wanted.kind is not None:
        conditions[IS_KIND] = wanted.kind
    if wanted.won is not None:
        conditions["won = ?"] = (wanted.won,)
    if wanted.player:
        conditions["player NOT NULL AND instr(folded(player), ?)"] = (_folded(wanted.player),)
    direction = "DESC" if descending else "ASC"
    query = f"""
        SELECT {_LISTED} FROM games WHERE {" AND ".join(conditions)}
        ORDER BY {SORT_KEYS[sort]} {direction}, ms {direction}, id {direction} LIMIT ? OFFSET ?"""
    limit = -1 if rows.stop is None else rows.stop - rows.start
    values = [value for each in conditions.values() for value in each]
    with history.transaction() as database:
        database.create_function("folded", 1, _folded, deterministic=True)
        found = checked(database, "iSSiiisssiiiiIFiiiii", query, [*values, limit, rows.start])
        return [_listed(row) for row in found]


def _listed(row: tuple[Any, ...]) -> Listed:
    played = None if row[1] is None else datetime.fromisoformat(row[1])
    won, assisted, paused, abandoned = map(bool, row[9:13])
    kind, measures = FieldKind(*row[3:9]), Measures(*row[15:])
    return Listed(
        row[0], played, row[2], kind, won, assisted, paused, abandoned, measures, *row[13:15]
    )


def _folded(name: str) -> str:
    """Return a name normalized and case-folded for searching.

    SQLite's own `lower` handles only ASCII.
    """
    return normalize("NFKC", name.encode(errors="replace").decode()).casefold()
