"""Which puzzle comes next: the player's own mistakes, and weak techniques sooner."""

import contextlib
import random
from collections import Counter, deque
from collections.abc import Iterator

from mineswooper.coach.proof import Technique
from mineswooper.coach.puzzles import Puzzle, from_game, generated
from mineswooper.errors import MineswooperError
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.skills import skills_by_month
from mineswooper.history.statistics import Filter

_USUAL_SHARE = dict(zip(Technique, (3.0, 4.0, 1.5, 1.0, 0.5), strict=True))
_OWN_EVERY = 3
_RECENT_GAMES = 30
_LARGEST_OWN_FIELD = 30 * 24


class Syllabus:
    def __init__(self, history: History, seed: int | None) -> None:
        self._history = history
        self._chance = random.Random(seed)
        self._tries: Counter[str] = Counter()
        self._errors: Counter[str] = Counter()
        self._again: deque[tuple[int, Technique]] = deque()
        self._served = 0
        self._own = self._from_history()
        with contextlib.suppress(MineswooperError):  # Practice goes on without a history.
            months = skills_by_month(history)
            for _, _, skill in (
                m for m in months if m.source == "drill" and m.month == months[0].month
            ):
                self._tries[skill.technique] += skill.tries
                self._errors[skill.technique] += skill.errors

    def __iter__(self) -> "Syllabus":
        return self

    def __next__(self) -> Puzzle:
        self._served += 1
        if self._again and self._again[0][0] <= self._served:
            return generated(self._again.popleft()[1], self._chance)
        if self._served % _OWN_EVERY == 1 and (own := next(self._own, None)):
            return own
        # Each starts as if half its answers were wrong, and fades as they come right.
        weights = [
            share * (self._errors[t] + 1) / (self._tries[t] + 2)
            for t, share in _USUAL_SHARE.items()
        ]
        return generated(self._chance.choices(list(Technique), weights)[0], self._chance)

    def answered(self, technique: Technique, *, right: bool) -> None:
        self._tries[technique] += 1
        if not right:
            self._errors[technique] += 1
            self._again.append((self._served + 2, technique))

    def _from_history(self) -> Iterator[Puzzle]:
        with contextlib.suppress(MineswooperError):
            recent = list(
                statistics.games(self._history, Filter(own=True), rows=slice(0, _RECENT_GAMES))
            )
            self._chance.shuffle(recent)
            for listed in recent:
                if listed.kind.width * listed.kind.height <= _LARGEST_OWN_FIELD:
                    puzzles = list(
                        from_game(games.replay_of(self._history, listed.id)[0], self._chance)
                    )
                    yield from self._chance.sample(puzzles, min(len(puzzles), 2))
