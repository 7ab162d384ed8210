"""The ways to practise. Each declares its menu item, its puzzles, its scoring and its ending.

The menus need this module before the first paint, so it imports the solver and the history late.
"""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from enum import Enum, auto
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from mineswooper.app.modes import Mode
from mineswooper.app.note import Note
from mineswooper.game.game import Game
from mineswooper.library.minefield import MineField
from mineswooper.messages import N_, _, ngettext
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place_in_series

if TYPE_CHECKING:
    from mineswooper.app.tutor.classroom import Classroom
    from mineswooper.coach.puzzles import Puzzle
    from mineswooper.deal.start import Start
    from mineswooper.history.answers import Source

RUN_MS = 180_000


class Then(Enum):
    """What happens after the player answers a puzzle."""

    TRY_AGAIN = auto()
    WAIT = auto()
    """The card explains the answer, until the player goes on."""
    NEXT_PUZZLE = auto()


class Scored(NamedTuple):
    then: Then
    remark: str = ""


class PracticeMode(ABC):
    action: ClassVar[str]
    label: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()
    source: ClassVar[Source]
    """How its answers are filed in the history."""
    board_mode = Mode.PRACTISING
    title: str
    subject = ""
    """The name of the pattern or other idea that a lesson teaches."""
    idea = ""
    """What to say before the first puzzle."""
    teaches_controls = False

    def __init__(self, room: Classroom, choice: str) -> None:
        """Start the practice. `choice` names a topic or a lesson, or is empty for the default."""
        self._room, self._chance = room, random.Random(room.seed)

    @property
    def ms_left(self) -> int | None:
        return None

    @property
    @abstractmethod
    def place(self) -> str:
        """The player's progress as text for the card, such as `Task 2 of 3`."""

    @abstractmethod
    def make(self) -> Puzzle | None:
        """Return the next puzzle, or None at the end. It runs on a worker thread."""

    @abstractmethod
    def score(self, puzzle: Puzzle, *, right: bool, helped: bool) -> Scored: ...

    @abstractmethod
    def end(self) -> None: ...


class Course(PracticeMode):
    action, label, source = "course", N_("&Learn to play"), "lesson"

    def __init__(self, room: Classroom, choice: str) -> None:
        from mineswooper.app.tutor.topics import lesson_named
        from mineswooper.coach.course import COURSE

        super().__init__(room, choice)
        passed = room.achieved()
        to_learn = (index for index, lesson in enumerate(COURSE) if lesson.name not in passed)
        self._index = lesson_named(choice) if choice else next(to_learn, 0)
        self._course, self._lesson = COURSE, COURSE[self._index]
        self.title, self.idea = _(self._lesson.title), _(self._lesson.idea)
        self.subject = self._lesson.name
        self.teaches_controls = self._lesson.stage == COURSE[0].stage
        self._puzzles, self._served = self._lesson.puzzles(self._chance), 0
        self._passed = self._owes_a_task = False

    @property
    def place(self) -> str:
        return _("Task {number} of {total}", number=self._served, total=len(self._lesson.makers))

    def make(self) -> Puzzle | None:
        if self._owes_a_task:
            self._owes_a_task = False
            return self._lesson.last_puzzle(self._chance)
        self._served += 1
        return next(self._puzzles, None)

    def score(self, puzzle: Puzzle, *, right: bool, helped: bool) -> Scored:
        """Score an answer.

        The lesson is passed by getting its last task right without help; earlier tasks may be
        skipped.
        """
        if not right:
            return Scored(Then.TRY_AGAIN)
        is_last = self._served == len(self._lesson.makers)
        if is_last and helped:
            self._owes_a_task = True
            return Scored(
                Then.WAIT, _("It was shown to you, though, so one more follows, to pass.")
            )
        if is_last:
            self._passed = True
            self._room.achieve(self._lesson.name)
        return Scored(Then.WAIT)

    def end(self) -> None:
        room, number = self._room, self._index + 1
        go_on = partial(room.start, self.action, str(number + 1))
        if len(self._lesson.makers) == 1:  # There is nothing yet to play a game with.
            go_on()
            return
        deal = partial(room.job.start, partial(self._lesson.board, self._chance), self._play)
        offers = [MenuItem("play", _("&Play a game with it"), Call(deal), ("Return",))]
        text = _("Now use it in a real game.") if self._passed else _("You can come back to it.")
        if number < len(self._course):
            offers.append(MenuItem("next", _("&Next lesson"), Call(go_on), ("N",)))
            text += " " + _("The next lesson is: {title}.", title=_(self._course[number].title))
        else:
            text += " " + _("That was the last lesson.")
        title = _("Lesson passed") if self._passed else _("Lesson skipped")
        offers.append(room.stage.close_item)
        place = place_in_series(number, len(self._course))
        room.display.show_card(Note(text, offers, title=title, place=place, leader="play"))

    def _play(self, board: Start) -> None:
        field = MineField(Game(board))
        field.remark = _("This game is fair: a guess that you are forced to make never loses.")
        if board.first_patch is not None:
            field.remark = _(
                "Start on the target. This board needs no guess, but it does need what you learnt."
            )
        self._room.open_field(field)


class Puzzles(PracticeMode):
    action, label, keys, source = "drill", N_("&Puzzles"), ("F7",), "puzzle"

    def __init__(self, room: Classroom, choice: str) -> None:
        from mineswooper.app.tutor.topics import MIXED, TopicStream, topic_named
        from mineswooper.coach.causes import CAUSES

        super().__init__(room, choice)
        history = room.recorder.impatient_history
        self._stream = TopicStream(topic_named(choice or MIXED), history, self._chance)
        if choice.lower() in CAUSES:
            room.note_practice(choice.lower())
        self.title, self._asked, self._right = _("Puzzles"), 0, 0

    @property
    def place(self) -> str:
        return (
            _("{right} of {asked} right", right=self._right, asked=self._asked)
            if self._asked
            else ""
        )

    def make(self) -> Puzzle | None:
        return self._stream.make()

    def score(self, puzzle: Puzzle, *, right: bool, helped: bool) -> Scored:
        self._asked += 1
        if right and not helped:
            self._right += 1
        elif puzzle.lesson and puzzle.lesson.pattern:
            self._stream.repeat_soon(puzzle.lesson.pattern)
        return Scored(Then.WAIT, _("You had help, so this one does not score.") if helped else "")

    def end(self) -> None:
        self._room.stage.back_to_own()
        self._room.display.say(
            _("Your recent games have no more puzzles in them. Play a few, and come back.")
        )


class TimedRun(PracticeMode):
    action, label, source = "run", N_("&Timed run"), "run"
    board_mode = Mode.RUNNING

    def __init__(self, room: Classroom, choice: str) -> None:
        super().__init__(room, choice)
        self.title, self._began, self._solved = _("Timed run"), monotonic(), 0

    @property
    def ms_left(self) -> int:
        return max(RUN_MS - round(1000 * (monotonic() - self._began)), 0)

    @property
    def place(self) -> str:
        return ngettext("{count} solved", "{count} solved", self._solved)

    def make(self) -> Puzzle | None:
        from mineswooper.app.tutor.topics import for_a_run

        return for_a_run(self._solved, self._chance)

    def score(self, puzzle: Puzzle, *, right: bool, helped: bool) -> Scored:
        self._solved += right and not helped
        return Scored(Then.NEXT_PUZZLE if right else Then.WAIT)

    def end(self) -> None:
        from mineswooper.history.achievements import TIMED_RUN

        room = self._room
        best = room.achieved().get(TIMED_RUN, 0)
        room.achieve(TIMED_RUN, self._solved)
        text = ngettext(
            "You solved {count} puzzle in 3 minutes.",
            "You solved {count} puzzles in 3 minutes.",
            self._solved,
        )
        if self._solved > best:
            text += " " + _("That is a new record!")
        elif best:
            text += " " + _("Your record is {best}.", best=best)
        again = MenuItem("again", _("&Run again"), Call(room.start, self.action, ""))
        room.display.show_card(Note(text, [again, room.stage.close_item], title=_("Time is up")))


PRACTICE_MODES: dict[str, type[PracticeMode]] = {
    mode.action: mode for mode in (Course, Puzzles, TimedRun)
}
