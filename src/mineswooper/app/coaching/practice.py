"""Game > Practice, and Game > Progress. What these need is imported when they are first used."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.minefield import MineField
from mineswooper.app.play.recording import Recorder
from mineswooper.app.stage import Stage
from mineswooper.mvc import Call, MenuItem

if TYPE_CHECKING:
    from mineswooper.app.coaching.school import School


class Practice:
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        seed: int | None,
        open_field: Callable[[MineField], None],
    ) -> None:
        self._parts = stage, display, jobs, recorder, seed, open_field
        self.takers: dict[str, Callable[[str], None]] = {
            "drill": self._drill,
            "course": self._teach,
        }
        """The actions that can be given a topic or a lesson."""

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("course", "&Learn to play", Call(self._teach, "")),
            MenuItem(
                "lessons", "&All the lessons", self._late(lambda school: school.show_lessons())
            ),
            MenuItem("drill", "&Puzzles", Call(self._drill, "mixed"), ("F7",)),
            MenuItem("puzzles", "&Choose puzzles", self._late(lambda school: school.show_topics())),
            MenuItem("run", "&Timed run", Call(self._drill, "run")),
            MenuItem(
                "progress", "Pro&gress", self._late(lambda school: school.show_progress()), ("F8",)
            ),
        ]

    def _late(self, use: Callable[[School], None]) -> Call:
        return Call(lambda: use(self._school))

    def _drill(self, topic: str) -> None:
        self._school.drill(topic)

    def _teach(self, lesson: str) -> None:
        self._school.teach(lesson)

    @cached_property
    def _school(self) -> School:
        from mineswooper.app.coaching.school import School

        return School(*self._parts)
