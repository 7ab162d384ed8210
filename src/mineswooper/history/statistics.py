"""Questions to the history. Each is one pass over an index, so that a lifetime stays quick."""

from collections.abc import Iterator
from typing import NamedTuple

from mineswooper.history.database import OWN, transaction
from mineswooper.measures import Measures

_KIND = "width, height, mines, rules, deal"
_IS_KIND = f"({_KIND}) = (?, ?, ?, ?, ?)"
_LISTED = f"id, played, player, {_KIND}, won, assisted, paused, bbbv, solved, clicks, marks, ms"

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


class Standing(NamedTuple):
    """The player's own games on one kind of field. An assisted win sets no record or streak."""

    kind: FieldKind
    games: int
    won: int
    best_ms: int | None
    streak: int
    best_streak: int


class Listed(NamedTuple):
    id: int
    played: str | None
    player: str | None
    """None for a game that was played here."""
    kind: FieldKind
    won: bool
    assisted: bool
    paused: bool
    measures: Measures


class Filter(NamedTuple):
    kind: FieldKind | None = None
    won: bool | None = None
    player: str = ""
    """Part of a name."""
    own: bool = False


class Player(NamedTuple):
    name: str
    games: int
    claimed: bool


def totals() -> tuple[int, int]:
    """Return how many games there are, imported ones included, and how many were won."""
    with transaction() as database:
        games, won = database.execute("SELECT count(*), total(won) FROM games").fetchone()
    return games, int(won)


def standings() -> list[Standing]:
    query = f"""
        SELECT {_KIND}, count(*), sum(won), min(CASE WHEN won AND NOT assisted THEN ms END)
        FROM games WHERE {OWN} GROUP BY {_KIND} ORDER BY count(*) DESC"""
    in_order = f"""
        SELECT group_concat(clean, '') FROM (SELECT won AND NOT assisted AS clean
        FROM games WHERE {_IS_KIND} AND {OWN} ORDER BY played, id)"""
    found = []
    with transaction() as database:
        for *kind, games, won, best in database.execute(query).fetchall():
            runs = database.execute(in_order, kind).fetchone()[0].split("0")
            found.append(
                Standing(FieldKind(*kind), games, won, best, len(runs[-1]), len(max(runs)))
            )
    return found


def field_kinds() -> list[FieldKind]:
    """List every kind of field in the history, the most played first."""
    query = f"SELECT {_KIND} FROM games GROUP BY {_KIND} ORDER BY count(*) DESC"
    with transaction() as database:
        return [FieldKind(*row) for row in database.execute(query)]


def winning_times(kind: FieldKind) -> list[int]:
    """Return the times of the player's unassisted wins, oldest first."""
    query = f"""
        SELECT ms FROM games WHERE {_IS_KIND} AND won AND NOT assisted AND {OWN}
        ORDER BY played, id"""
    with transaction() as database:
        return [ms for (ms,) in database.execute(query, kind)]


def players() -> list[Player]:
    query = f"""
        SELECT player, count(*), {OWN} FROM games WHERE player NOT NULL
        GROUP BY 1 ORDER BY 2 DESC"""
    with transaction() as database:
        return [Player(name, games, bool(own)) for name, games, own in database.execute(query)]


def games(
    wanted: Filter = Filter(),  # noqa: B008 - it is immutable
    sort: str = "played",
    *,
    descending: bool = True,
    rows: slice = slice(0, None),
) -> Iterator[Listed]:
    conditions: dict[str, tuple[object, ...]] = {OWN if wanted.own else "1": ()}
    if wanted.kind is not None:
        conditions[_IS_KIND] = wanted.kind
    if wanted.won is not None:
        conditions["won = ?"] = (wanted.won,)
    if wanted.player:
        conditions["instr(lower(player), lower(?))"] = (wanted.player,)
    direction = "DESC" if descending else "ASC"
    query = f"""
        SELECT {_LISTED} FROM games WHERE {" AND ".join(conditions)}
        ORDER BY {SORT_KEYS[sort]} {direction}, id {direction} LIMIT ? OFFSET ?"""
    limit = -1 if rows.stop is None else rows.stop - rows.start
    values = [value for each in conditions.values() for value in each]
    with transaction() as database:
        found = database.execute(query, [*values, limit, rows.start]).fetchall()
    for row in found:
        won, assisted, paused = map(bool, row[8:11])
        kind, measures = FieldKind(*row[3:8]), Measures(*row[11:])
        yield Listed(row[0], row[1], row[2], kind, won, assisted, paused, measures)
