"""Practice against the clock: the timed run, and a sprint on one pattern."""

from statistics import median

from mineswooper.app.modes import Mode
from mineswooper.app.study.charts import sprint_chart
from mineswooper.app.tutor.classroom import Classroom
from mineswooper.app.tutor.practice_modes.mode import Countdown, PracticeMode, Scored, Then
from mineswooper.app.tutor.topics import SPRINTS, TOPICS, for_a_run, sprint_named
from mineswooper.coach.attempts import Attempt, times_to_see
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.history.achievements import TIMED_RUN
from mineswooper.messages import _, ngettext
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place_in_series, seconds_text

_RUN_MS = 180_000
_SPRINT_LENGTH = 10
_USUAL_SPRINTS = ("1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "1-1 corner", "1-2 corner")


class TimedRun(PracticeMode):
    source, board_mode, sums_up = "run", Mode.RUNNING, True

    def __init__(self, room: Classroom, choice: str) -> None:
        super().__init__(room, choice)
        self.title, self._solved, self.countdown = _("Timed run"), 0, Countdown(_RUN_MS)
        self._best = room.achieved().get(TIMED_RUN, 0)

    @property
    def place(self) -> str:
        return ngettext("{count} solved", "{count} solved", self._solved)

    def make(self) -> Puzzle | None:
        rules = _("Solve as many as you can in 3 minutes, from your first answer.")
        record = _("Your record is {best}.", best=self._best) if self._best else ""
        self.lead = "" if self.given else f"{rules} {record}".strip()
        return for_a_run(self._solved, self._chance)

    def score(self, attempt: Attempt) -> Scored:
        assert self.countdown is not None
        self.countdown.lap()
        self._solved += attempt.scores
        if self._solved > self._best:  # At once, so that it stands however the run is left.
            self._room.achieve(TIMED_RUN, self._solved)
        return Scored(Then.NEXT_PUZZLE if attempt.is_right else Then.WAIT)

    def end(self) -> None:
        assert self.countdown is not None
        title, solved = _("Time is up"), self._solved
        text = ngettext(
            "You solved {count} puzzle in 3 minutes.",
            "You solved {count} puzzles in 3 minutes.",
            solved,
        )
        if self.countdown.ms_left:
            title = _("Run stopped")
            text = ngettext("You solved {count} puzzle.", "You solved {count} puzzles.", solved)
        if solved > self._best:
            text += " " + _("That is a new record!")
        elif self._best:
            text += " " + _("Your record is {best}.", best=self._best)
        again = MenuItem("again", _("&Run again"), Call(self._room.start, "run", ""))
        self._show_ending(title, text, [again])


class Sprint(PracticeMode):
    """One pattern, again and again on a small field, with the time that it takes to see."""

    source, sums_up, shows_time = "sprint", True, True

    def __init__(self, room: Classroom, choice: str) -> None:
        super().__init__(room, choice)
        self._topic = sprint_named(choice) if choice else ""

    def prepare(self) -> None:
        self._earlier = [each for each in self._room.attempts() if each.source == self.source]
        self._topic = self._topic or max(_USUAL_SPRINTS, key=self._slowness)
        self.title = _("Sprint: {pattern}", pattern=_(TOPICS[self._topic].title))

    @property
    def place(self) -> str:
        return place_in_series(min(len(self.given) + 1, _SPRINT_LENGTH), _SPRINT_LENGTH)

    def make(self) -> Puzzle | None:
        self.lead = "" if self.given else _("Ten of one kind, each against the clock.")
        return SPRINTS[self._topic](self._chance) if len(self.given) < _SPRINT_LENGTH else None

    def score(self, attempt: Attempt) -> Scored:
        return Scored(Then.NEXT_PUZZLE if attempt.is_right else Then.WAIT)

    def end(self) -> None:
        old, new = (times_to_see(each, self._topic) for each in (self._earlier, self.given))
        lines = [_("You got {right} of {asked} right.", right=len(new), asked=len(self.given))]
        if new:
            lines.append(_("A typical one took {time}.", time=seconds_text(median(new) / 1000, 1)))
        if new and old:
            time = seconds_text(median(old[-_SPRINT_LENGTH:]) / 1000, 1)
            lines.append(_("Before this sprint, it took {time}.", time=time))
        again = MenuItem("again", _("Sprint &again"), Call(self._room.start, "sprint", self._topic))
        self._show_ending(self.title, " ".join(lines), [again], sprint_chart([*old, *new]))

    def _slowness(self, pattern: str) -> float:
        """A pattern that has had no sprint comes first."""
        times = times_to_see(self._earlier, pattern)[-_SPRINT_LENGTH:]
        return median(times) if times else float("inf")
