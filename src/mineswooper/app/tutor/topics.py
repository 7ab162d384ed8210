"""The puzzle topics that a player can choose, and how each topic picks its next puzzle."""

import contextlib
import random
from collections import deque
from collections.abc import Iterator

from mineswooper.board.grid import FORMS
from mineswooper.coach.causes import GUESSING
from mineswooper.coach.course import COURSE
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.puzzles import Puzzle, for_chord, for_form, for_guess, for_pattern, from_game
from mineswooper.errors import BadField, MineswooperError
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.statistics import Filter
from mineswooper.messages import _
from mineswooper.support.words import one_of, quoted

CHORDING = "chording"
OWN_GAMES, MIXED, RUN, LESSONS = "my games", "mixed", "run", "course"
_BY_STAGE = {
    stage: [p.name for p in PATTERNS.values() if p.stage == stage]
    for stage in dict.fromkeys(p.stage for p in PATTERNS.values())
}
_FIRST, _WALL, _CORNERS, _LONGER, _END = _BY_STAGE.values()
GRADES = {
    "easy": _FIRST,
    "medium": _WALL + _CORNERS,
    "hard": ["chain", *_END],
    "evil": ["supposition"],
}
TOPICS = {
    MIXED: _WALL * 2 + list(PATTERNS),
    OWN_GAMES: [],
    **GRADES,
    **{name: [name] for name in PATTERNS},
    CHORDING: [],
    GUESSING: [],
    **{form: [] for form in FORMS if form},
}
_RUN_LEVELS = (_FIRST, _WALL, _WALL + _CORNERS, _CORNERS, _CORNERS + _END, _LONGER + _END)
_GUESSES = ("safest", "safest", "coin-toss", "safest", "progress")
_SOLVED_A_LEVEL = 3
_OWN_EVERY, _RECENT_GAMES, _LARGEST_OWN_FIELD = 3, 30, 50 * 50


def topic_named(name: str) -> str:
    topics = [*TOPICS, RUN, LESSONS]
    if name.lower() not in topics:
        raise BadField(
            _("a topic is {topics}, not {given}", topics=one_of(topics), given=quoted(name))
        )
    return name.lower()


def lesson_named(name: str) -> int:
    """Return the index of a lesson, given its number or its name."""
    for index, lesson in enumerate(COURSE):
        if name.lower() in (str(index + 1), lesson.name):
            return index
    raise BadField(
        _(
            "a lesson is a number from 1 to {number}, not {given}",
            number=len(COURSE),
            given=quoted(name),
        )
    )


def for_a_run(solved: int, chance: random.Random) -> Puzzle | None:
    level = _RUN_LEVELS[min(solved // _SOLVED_A_LEVEL, len(_RUN_LEVELS) - 1)]
    return for_pattern(chance.choice(level), chance)


class TopicStream:
    """Supplies puzzles on one topic.

    A pattern that the player misses is repeated soon, and the mixed topic includes mistakes from
    their own games.
    """

    def __init__(self, topic: str, history: History, chance: random.Random) -> None:
        self._topic, self._history, self._chance, self._served = topic, history, chance, 0
        self._again: deque[tuple[int, str]] = deque()
        self._own = self._from_history()

    def make(self) -> Puzzle | None:
        self._served += 1
        if self._topic == OWN_GAMES:
            return next(self._own, None)
        if self._topic in FORMS:
            return for_form(self._topic, self._chance)
        if self._topic == CHORDING:
            return for_chord(self._chance)
        if self._topic == GUESSING:
            return for_guess(_GUESSES[self._served % len(_GUESSES)], self._chance)
        if self._again and self._again[0][0] <= self._served:
            return for_pattern(self._again.popleft()[1], self._chance)
        is_own_turn = self._topic == MIXED and self._served % _OWN_EVERY == 1
        if is_own_turn and (own := next(self._own, None)):
            return own
        return for_pattern(self._chance.choice(TOPICS[self._topic]), self._chance)

    def repeat_soon(self, pattern: str) -> None:
        self._again.append((self._served + 2, pattern))

    def _from_history(self) -> Iterator[Puzzle]:
        with contextlib.suppress(MineswooperError):  # Practice goes on without a history.
            recent = statistics.games(self._history, Filter(own=True), rows=slice(0, _RECENT_GAMES))
            self._chance.shuffle(recent)
            for each in recent:
                if each.kind.width * each.kind.height <= _LARGEST_OWN_FIELD:
                    game, __ = games.replay_of(self._history, each.id)
                    puzzles = list(from_game(game, self._chance))
                    yield from self._chance.sample(puzzles, min(len(puzzles), 2))
