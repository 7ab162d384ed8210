"""Boards that others can play too: the daily one, and codes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from mineswooper.app.active import ActiveGame
from mineswooper.app.display import Display
from mineswooper.app.minefield import MineField
from mineswooper.app.view import Dialog
from mineswooper.game.game import Game
from mineswooper.mvc import Call, MenuItem


class Sharing:
    def __init__(
        self,
        active: ActiveGame,
        display: Display,
        open_field: Callable[[MineField], None],
        open_text: Callable[[str], None],
    ) -> None:
        self._active, self._display = active, display
        self._open_field, self._open_text = open_field, open_text

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("daily", "Play the &daily board", Call(self._play_daily), ("Ctrl+D",)),
            MenuItem("code", "&Copy this board's code", Call(self._copy_code), ("Ctrl+C",)),
            MenuItem("paste", "&Paste a code or a board", Call(self._paste), ("Ctrl+V",)),
        ]

    def _play_daily(self) -> None:
        from mineswooper.deal.boards import daily

        today = datetime.now(UTC).date()
        field = MineField(Game(daily(today)))
        field.remark = f"The daily board of {today}. It needs no guess if you start on the target."
        self._open_field(field)

    def _copy_code(self) -> None:
        from mineswooper.deal.codes import code_of

        code = code_of(replace(self._active.field.game.again(), retried=False))
        remark = "A friend can paste this board code to play the same board."
        self._display.copy(code, "Board code", remark)

    def _paste(self) -> None:
        dialog = Dialog(0, "paste", "Paste", "A board code, a game ID, or rows such as 01H/01H:")
        self._display.prompts.ask(dialog, self._open_text)
