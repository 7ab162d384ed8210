"""Each way to practise, by its action's name."""

from mineswooper.app.tutor.practice_modes.course import Course, Placement
from mineswooper.app.tutor.practice_modes.daily import DailyPuzzle
from mineswooper.app.tutor.practice_modes.mode import PracticeMode
from mineswooper.app.tutor.practice_modes.rated import Puzzles, Today
from mineswooper.app.tutor.practice_modes.timed import Sprint, TimedRun

PRACTICE_MODES: dict[str, type[PracticeMode]] = {
    "today": Today,
    "daily-puzzle": DailyPuzzle,
    "course": Course,
    "placement": Placement,
    "drill": Puzzles,
    "run": TimedRun,
    "sprint": Sprint,
}
