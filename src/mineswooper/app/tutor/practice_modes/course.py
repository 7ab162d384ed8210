"""A lesson of the course, and the short test that finds where a player should begin it."""

from functools import partial

from mineswooper.app.tutor.classroom import Classroom
from mineswooper.app.tutor.practice_modes.mode import (
    LONGEST_COUNTED_MS,
    Countdown,
    PracticeMode,
    Scored,
    Then,
)
from mineswooper.app.tutor.topics import lesson_named
from mineswooper.coach.attempts import Attempt
from mineswooper.coach.course import COURSE
from mineswooper.coach.placement import RUNGS, lessons_up_to
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.deal.start import Start
from mineswooper.game.game import Game
from mineswooper.history.achievements import is_known, note_known
from mineswooper.library.minefield import MineField
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem

_PLACEMENT_MS = 120_000


def next_lesson(room: Classroom) -> int:
    achieved = room.achieved()
    return next((n for n, each in enumerate(COURSE) if not is_known(each.name, achieved)), 0)


def placement_item(room: Classroom) -> MenuItem:
    return MenuItem("placement", _("&Find my level"), Call(room.start, "placement", ""))


class Course(PracticeMode):
    source, counts_skips = "lesson", False

    def __init__(self, room: Classroom, choice: str) -> None:
        super().__init__(room, choice)
        self._index = lesson_named(choice) if choice else 0
        self._served, self._passed, self._owes_a_task = 0, False, False

    def prepare(self) -> None:
        if not self._choice:
            self._room.place_by_games()
            self._index = next_lesson(self._room)
        self._lesson = lesson = COURSE[self._index]
        self.title, self.idea, self.subject = _(lesson.title), _(lesson.idea), lesson.name
        self.teaches_controls = lesson.stage == COURSE[0].stage

    def offers(self) -> list[MenuItem]:
        return [] if self._index else [placement_item(self._room)]

    @property
    def place(self) -> str:
        return _("Task {number} of {total}", number=self._served, total=len(self._lesson.makers))

    def make(self) -> Puzzle | None:
        self._served += not self._owes_a_task
        self._owes_a_task = False
        if self._served > 1:
            self.idea = _("Here is another way.")
        if self._served > len(self._lesson.makers):
            return None
        return self._lesson.puzzle(self._served - 1, self._chance)

    def score(self, attempt: Attempt) -> Scored:
        """A lesson is passed by its last task, right at once. Earlier ones may be skipped."""
        if not attempt.is_right:
            return Scored(Then.TRY_AGAIN)
        if self._served < len(self._lesson.makers):
            return Scored(Then.WAIT)
        if attempt.is_helped and len(self._lesson.makers) > 1:
            self._owes_a_task = True
            return Scored(Then.WAIT, _("To pass, get one more right at once, without help."))
        self._passed = True
        self._room.achieve(self._lesson.name)
        return Scored(Then.WAIT)

    def end(self) -> None:
        room, number = self._room, self._index + 1
        go_on = partial(room.start, "course", str(number + 1))
        if len(self._lesson.makers) == 1:  # There is nothing yet to play a game with.
            go_on()
            return
        deal = partial(room.job.start, partial(self._lesson.board, self._chance), self._play)
        offers = [MenuItem("play", _("&Play a game with it"), Call(deal), ("Return",))]
        text = _("Now use it in a real game.") if self._passed else _("You can come back to it.")
        if number < len(COURSE):
            offers.append(MenuItem("next", _("&Next lesson"), Call(go_on), ("N",)))
            text += " " + _("The next lesson is: {title}.", title=_(COURSE[number].title))
        else:
            text += " " + _("That was the last lesson.")
        self._show_ending(_("Lesson passed") if self._passed else _("Lesson skipped"), text, offers)

    def _play(self, board: Start) -> None:
        field = MineField(Game(board))
        field.remark = _("This game is fair: a guess that you are forced to make never loses.")
        if board.first_patch is not None:
            field.remark = _("Start on the target. This board needs no guess.")
        if self._lesson.needs:
            field.remark = _(
                "Start on the target. This board needs no guess, but it does need what you learnt."
            )
        self._room.open_field(field)


class Placement(PracticeMode):
    """Climbs through the course, until one lesson's puzzle is missed twice or the time is up."""

    source, sums_up = "placement", True

    def __init__(self, room: Classroom, choice: str) -> None:
        super().__init__(room, choice)
        self.title, self._rung, self._misses = _("Find my level"), 0, 0
        self._is_done = False
        self.countdown = Countdown(_PLACEMENT_MS, LONGEST_COUNTED_MS)

    @property
    def place(self) -> str:
        return _(
            "Level {number} of {total}", number=min(self._rung + 1, len(RUNGS)), total=len(RUNGS)
        )

    def make(self) -> Puzzle | None:
        assert self.countdown is not None
        self.countdown.lap()
        self._is_done = self._rung == len(RUNGS) or self._misses == 2 or not self.countdown.ms_left
        if self._is_done:
            return None
        first = _("The puzzles get harder, for two minutes. Skip one that you cannot see.")
        self.lead = "" if self.given else first
        lesson = next(each for each in COURSE if each.name == RUNGS[self._rung])
        return lesson.makers[-1](self._chance)

    def score(self, attempt: Attempt) -> Scored:
        if not attempt.scores:
            self._misses += 1
            return Scored(Then.NEXT_PUZZLE)
        self._room.recorder.practised(partial(note_known, lessons=lessons_up_to(RUNGS[self._rung])))
        self._rung, self._misses = self._rung + 1, 0
        return Scored(Then.NEXT_PUZZLE)

    def end(self) -> None:
        index = len(lessons_up_to(RUNGS[self._rung - 1])) if self._rung else 0
        text = _(
            "Start at lesson {number}: {title}. Every lesson stays open, if you want to look back.",
            number=index + 1,
            title=_(COURSE[index].title),
        )
        start = Call(self._room.start, "course", str(index + 1))
        title = _("Your level") if self._is_done else _("Your level, so far")
        self._show_ending(title, text, [MenuItem("next", _("&Start"), start, ("N",))])
