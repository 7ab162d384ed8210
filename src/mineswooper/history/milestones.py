"""Whether a game is a milestone. Each is worked out from the history, and stored nowhere."""

from enum import Enum, auto
from statistics import fmean

from mineswooper.history.database import OWN, SETS_RECORD, History, checked

_KIND = "width, height, kind_mines, rules, deal, form"
_SPAN, _FEWEST_GAMES, _CLEARLY_BETTER = 20, 40, 0.005


class First(Enum):
    WIN = auto()
    WIN_OF_ITS_SIZE = auto()
    WIN_WITHOUT_MARKS = auto()


def first_of(history: History, game_id: int) -> First | None:
    """Return what a win without help is the first of. A newcomer who has never used marks makes
    nothing of a win without them.
    """
    query = f"SELECT id, width, height, kind_mines, marks FROM games WHERE {SETS_RECORD}"
    with history.transaction() as database:
        rows = checked(database, "iiiii", query + " AND rules = 'classic' AND form = ''")
    wins = {each: (tuple(size), marks) for each, *size, marks in rows}
    if (this := wins.pop(game_id, None)) is None:
        return None
    if not wins:
        return First.WIN
    if all(size != this[0] for size, _ in wins.values()):
        return First.WIN_OF_ITS_SIZE
    return First.WIN_WITHOUT_MARKS if not this[1] and all(m for _, m in wins.values()) else None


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
    *earlier, now = (fmean(skills[end - _SPAN : end]) for end in range(_SPAN, len(skills) + 1))
    return min(now, 1) if now > max(*earlier, 0) + _CLEARLY_BETTER else None
