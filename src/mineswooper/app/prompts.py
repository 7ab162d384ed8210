"""A queue of the messages and questions that wait for the player's answer.

It implements the framework's `Dialogs`.
"""

from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path

from mineswooper.app.view import Action, Dialog, Filters
from mineswooper.messages import _
from mineswooper.mvc import Answer
from mineswooper.support.files import typed_path

_READABLE = "mineswooper avf rmv evf evfs mvf rawvf mbf abf mine board sav txt png jpg"


class Prompts:
    def __init__(self) -> None:
        self.closed = False
        self._numbers = count(1)
        self._waiting: deque[tuple[Dialog, Callable[[str], object] | None]] = deque()

    @property
    def current(self) -> Dialog | None:
        return self._waiting[0][0] if self._waiting else None

    def ask(self, dialog: Dialog, then: Callable[[str], object] | None = None) -> None:
        self._waiting.append((dialog._replace(number=next(self._numbers)), then))

    def answer(self, number: int, reply: str | None) -> None:
        if self._waiting and self._waiting[0][0].number == number:
            __, then = self._waiting.popleft()
            if then is not None and reply is not None:
                then(reply)

    def inform(self, title: str, text: str) -> None:
        self.ask(Dialog(0, "inform", title, text))

    def show_error(self, text: str) -> None:
        self.ask(Dialog(0, "error", "Mineswooper", text))

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        answers = {answer.name.lower(): answer for answer in Answer}
        actions = (
            Action("save", _("&Save")),
            Action("discard", _("&Discard")),
            Action("cancel", _("&Cancel")),
        )
        text = _("This game has unsaved moves. Save it?")
        dialog = Dialog(0, "choice", _("Save this game?"), text, actions)
        self.ask(dialog, lambda name: then(answers[name]) if name in answers else None)

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        filters = ((_("Games, replays, boards and screenshots"), tuple(_READABLE.split())),)
        dialog = Dialog(
            0, "open", _("Open a game"), _("Choose a game, a replay or a board."), filters=filters
        )
        self.ask(dialog, lambda name: then(typed_path(name)))

    def ask_save_path(
        self,
        current: Path | None,
        then: Callable[[Path], None],
        filters: Filters = (),
    ) -> None:
        name = str(current or "game.mineswooper")
        filters = filters or ((_("A Mineswooper game"), ("mineswooper",)),)
        dialog = Dialog(
            0, "save", _("Save the game"), _("The name of the file:"), (), name, filters
        )
        self.ask(dialog, lambda name: then(typed_path(name)))

    def close_app(self) -> None:
        self.closed = True
