"""How the player hears that a game is over. `MineFieldPanel.end_handler` takes any handler."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from mineswooper.engine.states import Status
from mineswooper.words import counted

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


class EndHandler(Protocol):
    def game_ended(self, panel: MineFieldPanel) -> None: ...

    def move_refused(self, panel: MineFieldPanel, message: str) -> None: ...


class DialogHandler:
    """Victory or defeat, in a dialog that is not modal."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        field = panel.model
        if field.status is Status.WON:
            self._tell(panel, f"You cleared the field in {field.seconds:.2f} seconds.")
        else:
            left = counted(field.remaining, "safe patch")
            self._tell(panel, f"You probed a mine, with {left} to go.")

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        self._tell(panel, message)

    def _tell(self, panel: MineFieldPanel, text: str) -> None:
        if panel.model.status is Status.WON:
            title, offers = "Victory!", ["reset", "retry"]
        else:
            title, offers = "Defeat", ["reset", "retry", "undo"]
        panel.screen.show_result(title, text, [panel.items[name] for name in offers])


class StatusLineHandler:
    """A few words in the status line."""

    def game_ended(self, panel: MineFieldPanel) -> None:
        won = panel.model.status is Status.WON
        panel.screen.show_status("Well Done Lad!" if won else "Oh bother ...")

    def move_refused(self, panel: MineFieldPanel, message: str) -> None:
        panel.screen.show_status(message)
