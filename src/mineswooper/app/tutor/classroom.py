"""`Classroom`: the parts of the application that a practice mode may use."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mineswooper.app.display import Display
from mineswooper.app.jobs import Job
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.stage import Stage
from mineswooper.errors import MineswooperError
from mineswooper.history.achievements import achieve, achievements, note_practice
from mineswooper.library.minefield import MineField


class Classroom(NamedTuple):
    stage: Stage
    display: Display
    recorder: Recorder
    job: Job
    seed: int | None
    open_field: Callable[[MineField], None]
    start: Callable[[str, str], None]
    """Begins a practice mode, given its action and a topic or a lesson."""

    def achieve(self, name: str, score: int = 1) -> None:
        self.recorder.practised(partial(achieve, name=name, score=score))

    def note_practice(self, cause: str) -> None:
        self.recorder.practised(partial(note_practice, cause=cause))

    def achieved(self) -> dict[str, int]:
        try:
            return achievements(self.recorder.impatient_history)
        except MineswooperError:
            return {}  # Practice goes on without a history.
