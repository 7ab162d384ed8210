"""Links, with which others can play, race, review or study the same board."""

from collections.abc import Callable

from mineswooper.app.display import Display
from mineswooper.app.stage import Stage
from mineswooper.app.view import Dialog
from mineswooper.engine.states import Status
from mineswooper.errors import IllegalMove
from mineswooper.messages import _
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

        if self._display.abilities.on_page:
            board, review = _("&Copy this board's link"), _("Copy the &review's link")
            position, paste = _("Copy this p&osition's link"), _("&Paste a link or a board")
        else:
            board, review = _("&Copy this board's code"), _("Copy the &review's code")
            position, paste = _("Copy this p&osition's code"), _("&Paste a code or a board")
        return [
            MenuItem("code", board, Call(self._board), ("Ctrl+C",)),
            MenuItem("challenge", _("C&hallenge a friend"), Call(self._challenge), (), is_over),
            MenuItem("review-code", review, Call(self._review), (), is_over),
            MenuItem("position-code", position, Call(self._position)),
            MenuItem("paste", paste, Call(self._paste), ("Ctrl+V",)),
        ]

    def _board(self) -> None:
        from mineswooper.formats.links import board_code

        copy_code(
            self._display,
            board_code(self._stage.field.game),
            _("With it, a friend can play the same board."),
        )

    def _challenge(self) -> None:
        from mineswooper.formats.links import challenge_code

        copy_code(
            self._display,
            challenge_code(self._stage.field.game),
            _("With it, a friend can race you on this board."),
        )

    def _review(self) -> None:
        from mineswooper.formats.links import review_code

        copy_code(
            self._display,
            review_code(self._stage.field.game),
            _("With it, a friend can see this game's review."),
        )

    def _position(self) -> None:
        from mineswooper.board.crop import Crop
        from mineswooper.formats.links import position_code

        if self._display.scene.veil:
            raise IllegalMove(_("the game is paused"))
        code = position_code(Crop.of(self._display.scene.position))
        copy_code(
            self._display, code, _("With it, a friend can study what you see, without its mines.")
        )

    def _paste(self) -> None:
        text = _("Paste a link or a code. Or type a board row by row, with H for a covered cell:")
        self._display.prompts.ask(Dialog(0, "paste", _("Paste"), text), self._open_text)


def copy_code(display: Display, code: str, purpose: str) -> None:
    """Copy a code, as a link if the front end has an address. `purpose` says what it is for."""
    address = display.abilities.address
    display.copy(f"{address}#{code}" if address else code, _("A code to share"), purpose)
