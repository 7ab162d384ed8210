"""`Classroom`: the parts of the application that a practice mode may use."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mineswooper.app.display import Display
from mineswooper.app.jobs import Job
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.stage import Stage
from mineswooper.coach.attempts import Attempt
from mineswooper.coach.placement import lessons_shown_by
from mineswooper.errors import MineswooperError
from mineswooper.history.achievements import achieve, achievements, note_known, note_practice
from mineswooper.history.answers import attempts
from mineswooper.history.progress import Progress, progress_of
from mineswooper.library.minefield import MineField

_SECONDS_OF_REVIEWING = 1.0


class Classroom(NamedTuple):
    """Practice goes on without a history, so what reads one here never fails."""

    stage: Stage
    display: Display
    recorder: Recorder
    settings: SettingsFile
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
        with suppress(MineswooperError):
            return achievements(self.recorder.impatient_history)
        return {}

    # These three are slow, and are for a worker thread.

    def attempts(self) -> list[Attempt]:
        with suppress(MineswooperError):
            return attempts(self.recorder.impatient_history)
        return []

    def progress(self) -> Progress | None:
        with suppress(MineswooperError):
            return progress_of(self.recorder.impatient_history, seconds=_SECONDS_OF_REVIEWING)
        return None

    def place_by_games(self) -> None:
        if (progress := self.progress()) and (shown := lessons_shown_by(progress.patterns)):
            with suppress(MineswooperError):
                note_known(self.recorder.impatient_history, shown)
