"""Handles the end of a game: computes its statistics, stores it in the history, and reviews it in
the background.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Protocol

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.modes import Kept
from mineswooper.app.names import daily_of, size_name
from mineswooper.app.play.daily import today
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.play.recovery import Recovery
from mineswooper.deal.levels import level_of
from mineswooper.errors import MineswooperError
from mineswooper.game.game import Game
from mineswooper.library.minefield import MineField
from mineswooper.messages import N_, _
from mineswooper.support.words import percent, sentence

if TYPE_CHECKING:
    from mineswooper.coach.progress import Findings
    from mineswooper.coach.verdicts import Review
    from mineswooper.game.measures import Measures
    from mineswooper.history.games import Recorded

_MOST_PATCHES_REVIEWED = 20_000_000  # Over all the moves. Past it, a review waits to be asked for.
_NOT_KEPT = N_(
    "This game is not kept, since nothing could be written. It is tried again after each game and "
    "on quitting, and is lost if that fails too."
)


class _Tell(Protocol):
    def __call__(self, *, again: bool) -> None: ...


class Results:
    def __init__(
        self, display: Display, jobs: Jobs, recorder: Recorder, recovery: Recovery, tell: _Tell
    ) -> None:
        self._display, self._recorder, self._recovery = display, recorder, recovery
        self._tell = tell
        self._job = jobs.new()
        self._told_of_history = False
        self._told_in: object = None
        """The notes that told the result. Once the player closes them, they stay closed."""
        self.measures: Measures | None = None
        self.recorded: Recorded | None = None
        self.zini: int | None = None
        self._review: Review | None = None
        self.milestone = ""
        self.streak, self.week = 0, list[int]()
        """The week is empty except after a daily board."""
        self.waits = False
        """Whether the history was busy, so that the game is added later."""
        self.refusal = ""
        """Why a move after the end was refused. It stays when the result is told again."""

    def game_ended(self, field: MineField, kept: Kept) -> None:
        from mineswooper.game.measures import measure, zini_of
        from mineswooper.game.zini import LARGEST_AT_ONCE
        from mineswooper.history.database import Busy

        self.forget()
        game = field.game
        self.measures = measure(game, field.clock.ms)
        self.zini = zini_of(game) if game.grid.area <= LARGEST_AT_ONCE else None
        try:
            if kept is not Kept.NOTHING:
                recovery = self._recovery if kept is Kept.GAME else None
                self.recorded = self._recorder.finished(field, recovery)
        except MineswooperError as error:
            if self._recorder.has_unwritten_game:
                self._display.prompts.show_error(" ".join([sentence(str(error)), _(_NOT_KEPT)]))
            elif isinstance(error, Busy):
                self.waits = True
            else:
                self._tell_once(error)
        with suppress(MineswooperError):  # The result does without them.
            self._look_back(game)
        if game.grid.area * len(game.line) <= _MOST_PATCHES_REVIEWED:
            self._job.start(partial(_studied, game.frozen()), self._reviewed)
        self._tell(again=False)
        self._told_in = self._display.notes

    def _look_back(self, game: Game) -> None:
        from mineswooper.history.dailies import Dailies
        from mineswooper.history.milestones import First, first_of

        history, grid = self._recorder.impatient_history, game.grid
        if self.recorded is None:
            return
        if daily_of(game.start):
            dailies = Dailies(history)
            self.streak, self.week = dailies.streak(today()), dailies.week(today())
        if game.status == "won" and self.recorded.game_id is not None:
            size = grid.width, grid.height, game.start.mines, grid.form
            level = size_name(*size)
            lines = {
                First.WIN: _("That is your first win!"),
                First.WIN_OF_ITS_SIZE: _("That is your first win on {level}!", level=level),
                First.WIN_WITHOUT_MARKS: _("That is your first win with no flags!"),
            }
            first = first_of(history, self.recorded.game_id)
            if first is First.WIN and level_of(*size) == "expert":
                first = First.WIN_OF_ITS_SIZE
            if first and (level or first is not First.WIN_OF_ITS_SIZE):
                self.milestone = lines[first]

    def tell_again(self) -> None:
        self._tell(again=True)

    @property
    def verdict(self) -> str:
        if self._review is None:
            return ""
        from mineswooper.coach.summary import in_one_sentence

        return in_one_sentence(self._review)

    def forget(self) -> None:
        self._job.cancel()
        self.measures = self.recorded = self._told_in = None
        self.milestone, self.week = "", []
        self._review, self.waits, self.refusal = None, False, ""
        if self._display.result is not None:
            self._display.show_result(None)

    def _reviewed(self, studied: tuple[Review, Findings]) -> None:
        self._review, findings = studied
        if self.recorded is not None and self.recorded.game_id is not None:
            self._store(self.recorded.game_id, findings)
        if self._told_in is not None and (
            self._display.result or self._display.notes == self._told_in
        ):
            self._tell(again=True)

    def _store(self, game_id: int, findings: Findings) -> None:
        from mineswooper.history.database import Busy
        from mineswooper.history.milestones import best_strength
        from mineswooper.history.progress import add_findings

        history = self._recorder.impatient_history
        try:
            add_findings(history, {game_id: findings})
            if not self.milestone and (best := best_strength(history, game_id)):
                text = _("Your last 20 games are your strongest yet, at {share}.")
                self.milestone = text.format(share=percent(best))
        except Busy:
            pass  # The progress page reviews whatever has no review.
        except MineswooperError as error:
            self._tell_once(error)

    def _tell_once(self, error: MineswooperError) -> None:
        if not self._told_of_history:
            self._told_of_history = True
            kept = _("Your games are kept, and are added once it can be used.")
            self._display.prompts.show_error(f"{sentence(str(error))} {kept}")


def _studied(game: Game) -> tuple[Review, Findings]:
    from mineswooper.coach.progress import findings_of
    from mineswooper.coach.verdicts import review_game

    review = review_game(game)
    return review, findings_of(game, review)
