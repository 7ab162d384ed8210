"""What follows the end of a game: its measures, its place in the history, and its verdict."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from mineswooper.app.jobs import Job
from mineswooper.app.note import Note
from mineswooper.errors import MineswooperError
from mineswooper.words import sentence

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel
    from mineswooper.review.judging import Review

_MOST_PATCHES_REVIEWED = 20_000_000  # Over all the moves. Past it, a review waits to be asked for.


class Aftermath:
    def __init__(self, panel: MineFieldPanel) -> None:
        self._panel = panel
        self._job = Job(panel)
        self._told_of_history = False
        self._announced = False
        self._note: Note | None = None
        """The note that told the result. Once the player closes it, it stays closed."""
        self.measures = ""
        self.verdict = ""
        self.best_time = self.seen_before = False
        self.waits = False
        """Whether the history was busy, so that the game is added later."""

    def game_ended(self) -> None:
        from mineswooper.history.database import Busy
        from mineswooper.measures import measure
        from mineswooper.review.judging import review_game

        self.forget()
        panel, game = self._panel, self._panel.model.game
        self.measures = str(measure(game, panel.model.clock.ms))
        try:
            if game.start.invented:
                panel.recovery.drop()
            else:
                recorded = panel.recorder.finished(panel.model, panel.recovery)
                self.best_time, self.seen_before = recorded.is_best, recorded.seen_before
        except Busy:
            self.waits = True
        except MineswooperError as error:
            self._tell_once(error)
        if game.grid.area * len(game.line) <= _MOST_PATCHES_REVIEWED:
            self._job.start(partial(review_game, game.frozen()), self._reviewed)
        self._announced = True
        self._panel.handler().game_ended(self._panel)
        self._note = self._panel.stage.note

    def forget(self) -> None:
        self._job.cancel()
        self.measures, self.verdict, self.best_time, self._announced = "", "", False, False
        self.seen_before = self.waits = False

    def _reviewed(self, review: Review) -> None:
        from mineswooper.history.database import Busy
        from mineswooper.history.skills import Skill, add_skills
        from mineswooper.review.judging import Verdict
        from mineswooper.review.summary import in_one_sentence

        self.verdict = in_one_sentence(review)
        if (
            self._announced
            and self._panel.end_handler is None
            and self._panel.stage.activity is None
            and self._panel.stage.note is self._note
        ):
            self._panel.handler().game_ended(self._panel)
        if not (self._panel.model.game.assisted or self.waits):
            judged = [move for move in review.moves if move.technique]
            skills = [
                Skill(str(m.technique), 1, m.verdict != Verdict.SAFE, m.think_ms) for m in judged
            ]
            try:
                add_skills(self._panel.recorder.impatient_history, "game", skills)
            except Busy:
                pass
            except MineswooperError as error:
                self._tell_once(error)

    def _tell_once(self, error: MineswooperError) -> None:
        if not self._told_of_history:
            self._told_of_history = True
            self._panel.screen.show_error(
                f"{sentence(str(error))} Your games are kept, and are added once it can be used."
            )
