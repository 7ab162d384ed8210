"""Whether a game is a milestone. Each is worked out from the history, and stored nowhere."""

from enum import Enum, auto
from itertools import accumulate

from mineswooper.history.database import OWN, SETS_RECORD, History, checked

_KIND = "width, height, kind_mines, rules, deal, form"
_SPAN, _FEWEST_GAMES, _CLEARLY_BETTER = 20, 40, 0.005


class First(Enum):
    WIN = auto()
    WIN_OF_ITS_SIZE = auto()
    WIN_WITHOUT_MARKS = auto()


def first_of(history: History, game_id: int) -> First | None:
    """Return what a win without help is the first of, if anything."""
    wins = f"FROM games WHERE {SETS_RECORD} AND rules = 'classic' AND form = ''"
    size = "width, height, kind_mines"
    likeness = {
        First.WIN: "1",
        First.WIN_OF_ITS_SIZE: f"({size}) = (SELECT {size} FROM games WHERE id = :id)",
        First.WIN_WITHOUT_MARKS: "marks = 0 OR (SELECT marks FROM games WHERE id = :id) > 0",
    }
    with history.transaction() as database:

        def is_any(test: str) -> bool:
            return bool(database.execute(f"SELECT 1 {wins} AND {test}", {"id": game_id}).fetchone())

        firsts = (
            first for first, like in likeness.items() if not is_any(f"id != :id AND ({like})")
        )
        return next(firsts, None) if is_any("id = :id") else None


def best_strength(history: History, game_id: int) -> float | None:
    """Return the strength over the 20 games of one kind that end with this one, if that is the
    best yet. Every game must have been reviewed, or the best might be among the others.
    """
    query = f"""
        SELECT id, skill FROM games LEFT JOIN reviews ON game = id AND NOT is_stale
        WHERE ({_KIND}) = (SELECT {_KIND} FROM games WHERE id = ?)
        AND {OWN} AND NOT assisted AND NOT abandoned ORDER BY played, id"""
    with history.transaction() as database:
        rows = checked(database, "iF", query, [game_id])
    skills = [skill for _, skill in rows if skill is not None]
    if len(skills) < max(len(rows), _FEWEST_GAMES) or rows[-1][0] != game_id:
        return None
    sums = [0, *accumulate(skills)]
    *earlier, now = ((sums[end] - sums[end - _SPAN]) / _SPAN for end in range(_SPAN, len(sums)))
    return min(now, 1) if now > max(*earlier, 0) + _CLEARLY_BETTER else None
