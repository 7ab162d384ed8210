"""Game > Practice."""

from mineswooper.app.active import ActiveGame
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.play.recording import Recorder
from mineswooper.mvc import Call, MenuItem


class Practice:
    def __init__(
        self, active: ActiveGame, display: Display, jobs: Jobs, recorder: Recorder, seed: int | None
    ) -> None:
        self._active, self._display, self._jobs = active, display, jobs
        self._recorder, self._seed = recorder, seed

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("drill", "&Puzzles", Call(self._start, False), ("F7",)),
            MenuItem("course", "&Learn to play", Call(self._start, True)),
        ]

    def _start(self, course: bool) -> None:
        from mineswooper.app.coaching.drill import Drill

        history = self._recorder.impatient_history
        Drill(self._active, self._display, self._jobs, history, self._seed, course=course)
