"""The View, printed. Through a pipe it asks nothing, since an answer would swallow a command."""

import sys
from collections.abc import Callable

from mineswooper.app.host import TEXT
from mineswooper.app.launch import Launch
from mineswooper.app.session import Session
from mineswooper.app.view import Buttons, Card, Dialog, Text, View
from mineswooper.frontends.columns import LINE_LENGTH, folded
from mineswooper.frontends.mirror import Mirror
from mineswooper.frontends.plain_text import block_text
from mineswooper.frontends.text.field import draw
from mineswooper.frontends.text.lines import Lines
from mineswooper.support.words import columns, listed

_USAGE = {
    "open": "Name a file: open FILE",
    "save": "Name a file: save FILE",
    "paste": "Give a code: paste CODE",
    "text": "Give a size and mines: new 20x12 40",
    "choice": "Cancelled.",
}
_UNLISTED = ("reset", "earlier")


class Console:
    abilities = TEXT

    def __init__(self, launch: Launch) -> None:
        self.closed = False
        self.lines = Lines(interactive=launch.interactive)
        self.session = Session(launch, self)
        self._mirror = Mirror()
        self._dialog: Dialog | None = None
        self._page: Card | None = None

    def show_view(self, view: View) -> None:
        self._mirror.follow(view.board)
        self._dialog, self.closed = view.dialog, view.closed
        if view.board.looks:
            self.print_field()
        for part in view.news:
            if part == "status" and view.header.status:
                self._say(view.header.status)
            elif card := {"card": view.card, "result": view.result}.get(part):
                self._print_card(card)
        if view.page is not None and view.page != self._page:
            self._print_card(view.page)
        self._page = view.page

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        """The next command must see the result, so there is no background here."""
        work()
        then()

    def later(self, ms: int, action: Callable[[], None]) -> None:
        """Nothing happens between commands."""

    def print_field(self) -> None:
        board = self._mirror.board
        field = (draw(board.width, self._mirror.looks, board.shifted), *board.remarks)
        print(*([f"{board.veil}."] if board.veil else field), sep="\n")

    def settle(self) -> None:
        """Print each message, and ask each question."""
        while dialog := self._dialog:
            reply = None
            if dialog.kind in ("inform", "error"):
                self._say(columns(dialog.text, LINE_LENGTH))
            elif (reply := self._ask(dialog)) is None:
                print(_USAGE[dialog.kind])
            self.session.answer(dialog.number, reply)
        sys.stdout.flush()

    def _ask(self, dialog: Dialog) -> str | None:
        names = [action.name for action in dialog.actions]
        if not self.lines.interactive:
            return "discard" if "discard" in names else None
        options = f" Type {listed(names, 'or')}:" if names else ""
        reply = self.lines.read(f"{dialog.text}{options} ")
        if reply and names:
            return next((name for name in names[:-1] if name.startswith(reply.lower())), None)
        return reply or None

    def _say(self, text: str) -> None:
        """Print a message: wrapped at spaces on a terminal, and on one line for a script."""
        lines = text.split("\n")
        print(*(map(folded, lines) if self.lines.interactive else lines), sep="\n")

    def _print_card(self, card: Card) -> None:
        title = card.title
        if card.place:
            title += f" {card.place}" if title.endswith("!") else f", {card.place.lower()}"
        title = title and f"{title}{'' if title[-1] in '!?.' else '.'}"
        # Only a sentence can run on from the title: a table's columns would slip.
        joint = " " if card.blocks and isinstance(card.blocks[0], Text) else "\n"
        body = "\n".join(filter(None, map(block_text, card.blocks)))
        self._say(joint.join(filter(None, (title, body))))
        rows = [block.actions for block in card.blocks if isinstance(block, Buttons)]
        actions = [action for row in (*rows, card.actions) for action in row if action.enabled]
        names = [action.name for action in actions if action.name not in _UNLISTED]
        if names not in ([], ["close"]):
            self._say(f"You can type {listed(names, 'or')}.")
