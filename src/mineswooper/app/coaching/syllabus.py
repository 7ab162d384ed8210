"""Which puzzle comes next, and what follows the last."""

import contextlib
import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from time import monotonic

from mineswooper.app.modes import Mode
from mineswooper.board.grid import FORMS
from mineswooper.coach.course import COURSE, CourseLesson
from mineswooper.coach.explaining.patterns import PATTERNS
from mineswooper.coach.progress import GUESSING
from mineswooper.coach.puzzles import Puzzle, for_form, for_guess, for_pattern, from_game
from mineswooper.errors import BadField, MineswooperError
from mineswooper.history import games, statistics
from mineswooper.history.answers import Source
from mineswooper.history.database import History
from mineswooper.history.statistics import Filter
from mineswooper.support.words import listed, quoted

OWN_GAMES, MIXED, RUN, LESSONS = "my games", "mixed", "run", "course"
RUN_MS = 180_000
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
        raise BadField(f"a topic is {listed(topics, 'or')}, not {quoted(name)}")
    return name.lower()


def lesson_named(name: str) -> int:
    """Return the index of a lesson, given its number or its name."""
    for index, lesson in enumerate(COURSE):
        if name.lower() in (str(index + 1), lesson.name):
            return index
    raise BadField(f"a lesson is a number from 1 to {len(COURSE)}, not {quoted(name)}")


class Syllabus(ABC):
    """Its puzzles are made on another thread, one at a time."""

    title = "Puzzles"
    mode = Mode.PRACTISING
    source: Source = "puzzle"
    owes_a_task = False
    """Whether the last answer was right but copied, so that another task must follow."""
    patient = False
    """Whether a puzzle waits to be got right."""
    teaches_controls = False

    def __init__(self, seed: int | None) -> None:
        self.asked = self.right = self.served = 0
        self.chance = random.Random(seed)

    @property
    def ms_left(self) -> int | None:
        return None

    @property
    def place(self) -> str:
        return f"{self.right} of {self.asked} right" if self.asked else ""

    @abstractmethod
    def make(self) -> Puzzle | None: ...

    def answered(self, puzzle: Puzzle, *, right: bool, helped: bool) -> None:
        self.asked, self.right = self.asked + 1, self.right + (right and not helped)


class TopicPuzzles(Syllabus):
    """A pattern that is missed comes back soon. Mixed puzzles include the player's own mistakes."""

    def __init__(self, topic: str, history: History, seed: int | None) -> None:
        super().__init__(seed)
        self._topic, self._history = topic, history
        self._again: deque[tuple[int, str]] = deque()
        self._own = self._from_history()

    def make(self) -> Puzzle | None:
        self.served += 1
        if self._topic == OWN_GAMES:
            return next(self._own, None)
        if self._topic in FORMS:
            return for_form(self._topic, self.chance)
        if self._topic == GUESSING:
            return for_guess(_GUESSES[self.served % len(_GUESSES)], self.chance)
        if self._again and self._again[0][0] <= self.served:
            return for_pattern(self._again.popleft()[1], self.chance)
        if (
            self._topic == MIXED
            and self.served % _OWN_EVERY == 1
            and (own := next(self._own, None))
        ):
            return own
        return for_pattern(self.chance.choice(TOPICS[self._topic]), self.chance)

    def answered(self, puzzle: Puzzle, *, right: bool, helped: bool) -> None:
        super().answered(puzzle, right=right, helped=helped)
        if (helped or not right) and puzzle.lesson and puzzle.lesson.pattern:
            self._again.append((self.served + 2, puzzle.lesson.pattern))

    def _from_history(self) -> Iterator[Puzzle]:
        with contextlib.suppress(MineswooperError):  # Practice goes on without a history.
            recent = statistics.games(self._history, Filter(own=True), rows=slice(0, _RECENT_GAMES))
            self.chance.shuffle(recent)
            for each in recent:
                if each.kind.width * each.kind.height <= _LARGEST_OWN_FIELD:
                    puzzles = list(
                        from_game(games.replay_of(self._history, each.id)[0], self.chance)
                    )
                    yield from self.chance.sample(puzzles, min(len(puzzles), 2))


class TimedRun(Syllabus):
    title, mode = "Timed run", Mode.RUNNING
    source = "run"

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._began = monotonic()

    @property
    def ms_left(self) -> int:
        return max(RUN_MS - round(1000 * (monotonic() - self._began)), 0)

    @property
    def place(self) -> str:
        return f"{self.right} solved"

    def make(self) -> Puzzle | None:
        level = _RUN_LEVELS[min(self.right // _SOLVED_A_LEVEL, len(_RUN_LEVELS) - 1)]
        return for_pattern(self.chance.choice(level), self.chance)


class LessonPuzzles(Syllabus):
    patient = True
    source = "lesson"

    def __init__(self, lesson: CourseLesson, seed: int | None) -> None:
        super().__init__(seed)
        self.lesson, self.title = lesson, lesson.title
        self._puzzles = lesson.puzzles(self.chance)
        self.teaches_controls = lesson.stage == COURSE[0].stage
        self.passed = False
        """Whether its last task was got right unaided. The earlier ones may be skipped."""

    @property
    def place(self) -> str:
        return f"Task {self.served} of {len(self.lesson.makers)}"

    def make(self) -> Puzzle | None:
        if self.owes_a_task:
            self.owes_a_task = False
            return self.lesson.last_puzzle(self.chance)
        self.served += 1
        return next(self._puzzles, None)

    def answered(self, puzzle: Puzzle, *, right: bool, helped: bool) -> None:
        ends_it = right and self.served == len(self.lesson.makers)
        self.passed, self.owes_a_task = ends_it and not helped, ends_it and helped
