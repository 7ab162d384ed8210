"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from mineswooper.app.note import Note
from mineswooper.engine.states import Status
from mineswooper.mvc import MenuItem
from mineswooper.words import counted

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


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
        helped = ", with help" if field.game.assisted else ""
        best = " That is a new best time!" if after.best_time else ""
        lead = f"You cleared the field in {field.seconds:.2f} seconds{helped}.{best}"
    else:
        lead = f"You probed a mine, with {counted(field.remaining, 'safe patch')} to go."
    return "\n".join(filter(None, (lead, after.verdict, after.measures)))


def _offers(panel: MineFieldPanel) -> list[MenuItem]:
    again = panel.items["undo"]._replace(label="&Try again from before that move")
    return [panel.items["review"], *([again] if panel.model.status is Status.LOST else [])]
