"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from mineswooper.app.note import Note
from mineswooper.engine.states import Status
from mineswooper.game import Kind
from mineswooper.mvc import MenuItem
from mineswooper.words import counted, listed

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


_HELP = {
    Kind.HINT: "a hint",
    Kind.ODDS: "the odds",
    Kind.UNDO: "undo",
    Kind.HELP: "autoplay or an assisting option",
}


class EndHandler(Protocol):
    def game_ended(self, panel: MineFieldPanel) -> None: ...

    def move_refused(self, panel: MineFieldPanel, message: str) -> None: ...


class DialogHandler:
    """Victory or defeat, in a dialog that is not modal."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        self._tell(panel, _account(panel))

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        if panel.screen.redraws:
            self._tell(panel, f"{message}\n{_account(panel)}")
        else:  # The result is still there, printed above.
            panel.screen.show_status(message)

    def _tell(self, panel: MineFieldPanel, text: str) -> None:
        title = "Victory!" if panel.model.status is Status.WON else "Defeat"
        panel.screen.show_result(title, text, [panel.items["reset"], *_offers(panel)])


class StatusLineHandler:
    """A few words in the status line, and the rest in a note under the board."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        won = panel.model.status is Status.WON
        panel.screen.show_status("Well Done Lad!" if won else "Oh bother ...")
        panel.stage.show_note(Note(_account(panel), [*_offers(panel), panel.stage.close_note]))

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        panel.screen.show_status(message)


def _account(panel: MineFieldPanel) -> str:
    field, after = panel.model, panel.aftermath
    if field.status is Status.WON:
        best = " That is a new best time!" if after.best_time else ""
        lead = f"You cleared the field in {field.seconds:.2f} seconds.{best}"
    else:
        lead = f"You probed a mine, with {counted(field.remaining, 'safe patch')} to go."
    return "\n".join(filter(None, (lead, after.verdict, after.measures, _standing(panel))))


def _standing(panel: MineFieldPanel) -> str:
    """Say why a game sets no record, or is not in the history yet."""
    game, after = panel.model.game, panel.aftermath
    if game.start.invented:
        return "Its mines were made up to fit a position, so it is not recorded."
    reasons = [words for kind, words in _HELP.items() if kind in game.assistance]
    why = [f"you used {listed(reasons)}"] if reasons else []
    if game.start.retried or (after.seen_before and not reasons):
        why.append("you had seen this board before")
    if game.assisted and not why:
        why.append("its file says that it had help")
    told = [f"It counts as assisted, since {listed(why)}."] if why else []
    told += ["The history is busy, so this game will be added later."] if after.waits else []
    return " ".join(told)


def _offers(panel: MineFieldPanel) -> list[MenuItem]:
    again = panel.items["undo"]._replace(label="&Try again from before that move")
    return [panel.items["review"], *([again] if panel.model.status is Status.LOST else [])]
