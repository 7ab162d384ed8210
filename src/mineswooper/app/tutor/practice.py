"""The menu actions for practice.

The code behind them is imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.stage import Stage
from mineswooper.library.minefield import MineField
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem

if TYPE_CHECKING:
    from mineswooper.app.tutor.classroom import Classroom

_WAYS = {
    "today": N_("To&day's practice"),
    "daily-puzzle": N_("The daily &puzzle"),
    "course": N_("&Learn to play"),
    "placement": N_("&Find my level"),
    "drill": N_("&Puzzles"),
    "run": N_("&Timed run"),
    "sprint": N_("&Sprint"),
}
_KEYS = {"drill": ("F7",)}


class Practice:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        settings: SettingsFile,
        seed: int | None,
        open_field: Callable[[MineField], None],
    ) -> None:
        self._stage, self._display, self._jobs, self._recorder = stage, display, jobs, recorder
        self._settings, self._seed, self._open_field = settings, seed, open_field
        self._making = jobs.new()
        """It serves every practice, so that starting one cancels another that is on its way."""
        self.takers: dict[str, Callable[[str], None]] = {
            action: partial(self._start, action) for action in _WAYS
        }
        """The actions that can be given a topic or a lesson."""

    def items(self) -> list[MenuItem]:
        return [
            *(
                MenuItem(action, _(label), Call(self._start, action, ""), _KEYS.get(action, ()))
                for action, label in _WAYS.items()
            ),
            MenuItem("lessons", _("&All the lessons"), Call(self._show, "lessons")),
            MenuItem("puzzles", _("&Choose puzzles"), Call(self._show, "topics")),
        ]

    def practise(self, topic: str, cause: str) -> None:
        """Start a topic, and note it if it is the practice for a weakness."""
        self._start("drill", topic)
        if cause:
            self._room.note_practice(cause)

    def _start(self, action: str, choice: str) -> None:
        from mineswooper.app.tutor.drill import Drill
        from mineswooper.app.tutor.practice_modes.catalogue import PRACTICE_MODES

        if (
            choice.lower() in _WAYS.keys() - {"drill"} and action == "drill"
        ):  # As in `drill --topic run`.
            action, choice = choice.lower(), ""
        mode = PRACTICE_MODES[action](self._room, choice)
        self._display.show_page(None)
        Drill(self._room, self._jobs, self._making, mode)

    @cached_property
    def _room(self) -> Classroom:
        from mineswooper.app.tutor.classroom import Classroom

        parts = self._stage, self._display, self._recorder, self._settings, self._jobs.new()
        return Classroom(*parts, self._seed, self._open_field, self._start)

    def _show(self, page: str) -> None:
        from mineswooper.app.tutor.practice_pages import show_lessons, show_topics

        (show_lessons if page == "lessons" else show_topics)(self._room)
