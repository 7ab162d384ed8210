"""Board codes, with which others can play the same board."""

from collections.abc import Callable
from dataclasses import replace

from mineswooper.app.active import ActiveGame
from mineswooper.app.display import Display
from mineswooper.app.view import Dialog
from mineswooper.mvc import Call, MenuItem


class Sharing:
    def __init__(
        self,
        active: ActiveGame,
        display: Display,
        open_text: Callable[[str], None],
    ) -> None:
        self._active, self._display = active, display
        self._open_text = open_text

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("code", "&Copy this board's code", Call(self._copy_code), ("Ctrl+C",)),
            MenuItem("paste", "&Paste a code or a board", Call(self._paste), ("Ctrl+V",)),
        ]

    def _copy_code(self) -> None:
        from mineswooper.deal.codes import code_of

        code = code_of(replace(self._active.field.game.again(), retried=False))
        remark = "A friend can paste this board code to play the same board."
        self._display.copy(code, "Board code", remark)

    def _paste(self) -> None:
        dialog = Dialog(0, "paste", "Paste", "A board code, a game ID, or rows such as 01H/01H:")
        self._display.prompts.ask(dialog, self._open_text)
