"""Game > Hint."""

from mineswooper.app.active import ActiveGame
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.note import Highlight, Note
from mineswooper.app.view import Sign
from mineswooper.deal.start import Deal
from mineswooper.game.game import Kind
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place


class Hints:
    """Each press tells more, until the board changes."""

    def __init__(self, active: ActiveGame, display: Display, jobs: Jobs) -> None:
        self._active, self._display = active, display
        self._job = jobs.new()
        active.on_interrupted.append(self.forget)
        self._stages: list[Note] = []
        self._presses = 0

    def items(self) -> list[MenuItem]:
        return [MenuItem("hint", "&Hint", Call(self.hint), ("T", "?"))]

    def hint(self) -> None:
        game = self._active.field.game
        self._active.check_playable()
        self._presses += 1
        if (start := self._display.scene.start_patch) is not None:
            text = f"Start at {place(game.grid.row_col(start))}, which is safe."
            self._stages = [Note(text, highlights={start: Highlight(Sign.TARGET)})]
        if self._stages:
            self._show(self._stages)
            return
        position, lettered = game.position, self._display.abilities.points
        near = game.last_done and game.grid.row_col(game.last_done.patch)
        fair = game.start.deal is Deal.FAIR

        def work() -> list[Note]:
            from mineswooper.app.coaching.advice import advise

            return advise(position, near, lettered=lettered, fair=fair)

        self._job.start(work, self._show)

    def forget(self) -> None:
        self._job.cancel()
        if self._stages:
            self._display.show_card(None)
        self._stages, self._presses = [], 0

    def _show(self, stages: list[Note]) -> None:
        self._stages = stages
        if self._active.field.game.first_probe is not None:
            self._active.note_assistance(Kind.HINT)
        offers = [MenuItem("close", "Close", Call(self.forget))]
        if self._presses < len(stages):
            offers.insert(0, MenuItem("hint", "&More", Call(self.hint)))
        note = stages[min(self._presses, len(stages)) - 1]
        self._display.show_card(note._replace(offers=offers))
