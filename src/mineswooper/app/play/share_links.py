"""Links, with which others can play, race, review or study the same board."""

from collections.abc import Callable

from mineswooper.app.display import Display
from mineswooper.app.stage import Stage
from mineswooper.app.view import Dialog
from mineswooper.engine.states import Status
from mineswooper.errors import IllegalMove
from mineswooper.mvc import Call, MenuItem


class Sharing:
    """Copies links. A front end with no web address copies the bare codes instead."""

    def __init__(
        self,
        stage: Stage,
        display: Display,
        open_text: Callable[[str], None],
    ) -> None:
        self._stage, self._display = stage, display
        self._open_text = open_text

    def items(self) -> list[MenuItem]:
        def is_over() -> bool:
            return self._stage.field.status is not Status.PLAYING

        noun = noun_for(self._display)
        return [
            MenuItem("code", f"&Copy this board's {noun}", Call(self._board), ("Ctrl+C",)),
            MenuItem("challenge", "C&hallenge a friend", Call(self._challenge), (), is_over),
            MenuItem("review-code", f"Copy the &review's {noun}", Call(self._review), (), is_over),
            MenuItem("position-code", f"Copy this p&osition's {noun}", Call(self._position)),
            MenuItem("paste", f"&Paste a {noun} or a board", Call(self._paste), ("Ctrl+V",)),
        ]

    def _board(self) -> None:
        from mineswooper.formats.links import board_code

        copy_code(self._display, board_code(self._stage.field.game), "board", "play the same board")

    def _challenge(self) -> None:
        from mineswooper.formats.links import challenge_code

        copy_code(
            self._display,
            challenge_code(self._stage.field.game),
            "challenge",
            "race you on this board",
        )

    def _review(self) -> None:
        from mineswooper.formats.links import review_code

        copy_code(
            self._display, review_code(self._stage.field.game), "review", "see this game's review"
        )

    def _position(self) -> None:
        from mineswooper.board.crop import Crop
        from mineswooper.formats.links import position_code

        if self._display.scene.veil:
            raise IllegalMove("the game is paused")
        code = position_code(Crop.of(self._display.scene.position))
        copy_code(self._display, code, "position", "study what you see, without its mines")

    def _paste(self) -> None:
        text = "A link, a board code, a game ID, or rows such as 01H/01H:"
        self._display.prompts.ask(Dialog(0, "paste", "Paste", text), self._open_text)


def noun_for(display: Display) -> str:
    return "link" if display.abilities.on_page else "code"


def copy_code(display: Display, code: str, kind: str, purpose: str) -> None:
    address = display.abilities.address
    name, verb = f"{kind} {noun_for(display)}", "open" if address else "paste"
    text = f"{address}#{code}" if address else code
    display.copy(text, name.capitalize(), f"A friend can {verb} this {name} to {purpose}.")
