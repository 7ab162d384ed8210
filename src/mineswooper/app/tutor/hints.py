"""The Hint and "Why this patch?" commands, during a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.modes import ASK_WHY, UserEvent
from mineswooper.app.note import Note
from mineswooper.app.play.slow_work import Waiting
from mineswooper.app.stage import Stage
from mineswooper.app.view import Highlight, Sign
from mineswooper.board.position import COVERED
from mineswooper.deal.start import Deal
from mineswooper.errors import GameOver, IllegalMove
from mineswooper.game.game import Kind
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place

if TYPE_CHECKING:
    from mineswooper.app.slides import Slide, Walkthrough


def invitation_card(close: MenuItem) -> Note:
    text = _("Choose as many cells as you like. You are only asking, so they stay covered.")
    return Note(text, [close], title=_("Why this cell?"))


class Hints:
    """Shows hints, and explanations of chosen patches.

    Each press of Hint reveals one more step, until the board changes.
    """

    def __init__(self, stage: Stage, display: Display, jobs: Jobs, waiting: Waiting) -> None:
        self._stage, self._display, self._waiting = stage, display, waiting
        self._job = jobs.new()
        self._early_presses = 0
        self._walkthrough: Walkthrough | None = None
        self._dismissing = Call(self._dismiss)
        stage.on_interrupted.append(self.put_away)

    @property
    def _close(self) -> MenuItem:
        return MenuItem("close", _("Close"), self._dismissing)

    def items(self) -> list[MenuItem]:
        why = self._stage.item("why", _("Why this cell?"), UserEvent.PICK)
        return [
            self._stage.item("hint", _("&Hint"), UserEvent.HINT, ["T"]),
            why._replace(command=Call(self._pick)),
        ]

    def board_keys(self) -> list[MenuItem]:
        return [MenuItem("why-here", _("Why this cell?"), Call(self._ask_at_cursor), ("Y",))]

    def _ask_at_cursor(self) -> None:
        """Explain the patch under the cursor. If it is open, let the player pick a covered one."""
        scene = self._display.scene
        if scene.position.shown[scene.cursor] < COVERED and self._display.abilities.points:
            self._pick()
        else:
            self._stage.send(UserEvent.WHY, patch=scene.cursor)

    def _pick(self) -> None:
        if self._display.abilities.typed:
            raise IllegalMove(_("give a row and a column, such as: why 3 4"))
        self._stage.send(UserEvent.PICK)
        self._display.say(self._display.worded(ASK_WHY))

    def forget(self) -> None:
        self._job.cancel()
        self._walkthrough, self._early_presses = None, 0

    def invite(self) -> None:
        self.forget()
        self._display.show_card(invitation_card(self._close))

    def explain(self, patch: int) -> None:
        if patch == self._display.scene.start_patch:
            self._show_start(patch)
            return
        position = self._stage.field.position

        def work() -> list[Slide]:
            from mineswooper.app.slides import step_slides
            from mineswooper.coach.explanation.lessons import why
            from mineswooper.solver.analysis import analyze

            return step_slides(why(analyze(position), patch))

        self._start(work)

    def hint(self) -> None:
        self._waiting.refuse_meanwhile()
        if not self._stage.in_play:
            raise GameOver
        game = self._stage.field.game
        if not self._job.idle and self._walkthrough is None:
            self._early_presses += 1
            return
        if (start := self._display.scene.start_patch) is not None:
            self._show_start(start)
            return
        position, near = game.position, game.last_done.patch if game.last_done else None
        fair = game.start.deal is Deal.FAIR and game.first_probe is not None

        def work() -> list[Slide]:
            from mineswooper.app.slides import hint_slides, said
            from mineswooper.coach.explanation.lessons import way_on
            from mineswooper.solver.analysis import analyze

            if (lesson := way_on(analyze(position), near)) is None:
                return [said(_("Hint"), _("Every covered cell is a mine."))]
            slides = hint_slides(lesson, position)
            if fair and not lesson.safe:
                remark = _(
                    "In a fair game, though, a guess that you are forced to make never loses."
                )
                slides.append(said(slides[-1].title, remark, slides[-1].highlights, dims=True))
            return slides

        self._start(work)

    def _show_start(self, start: int) -> None:
        """Show a card that tells the player to start on the patch that the deal guarantees to be
        safe.
        """
        at = place(self._stage.field.game.grid.row_col(start))
        text = _("Start on the target, which is safe.")
        if not self._display.abilities.points:
            text = _("Start at {place}, which is safe.", place=at)
        target = [Highlight(Sign.TARGET, (start,))]
        self._display.show_card(Note(text, [self._close], target, title=_("Hint")))

    def _start(self, work: Callable[[], list[Slide]]) -> None:
        self.forget()
        self._job.start(work, self._show)

    def _show(self, slides: list[Slide]) -> None:
        from mineswooper.app.slides import Walkthrough

        if self._stage.field.game.first_probe is not None:
            self._stage.note_help(Kind.HINT)
        if not self._stage.in_play:
            self._display.show_result(None)
        if self._display.abilities.touch and self._display.status != self._stage.invitation:
            # On a phone, the card needs its room.
            self._display.say("")
        self._walkthrough = Walkthrough(self._display, slides, [self._close])
        self._walkthrough.show(self._early_presses)

    def _dismiss(self) -> None:
        self._stage.offer(UserEvent.DISMISS)
        self.put_away()

    def put_away(self) -> None:
        card = self._display.card
        if card is not None and any(each.command is self._dismissing for each in card.offers):
            self._display.show_card(None)
        self.forget()
