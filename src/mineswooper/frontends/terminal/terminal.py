"""The View, in a terminal."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.app import App

from mineswooper.app.host import TERMINAL
from mineswooper.app.launch import Launch
from mineswooper.app.session import Session
from mineswooper.app.view import Card, Menu, Timeline, View
from mineswooper.frontends.terminal.bars import Line, Lines, Word, flowed, paragraphs, timeline_line
from mineswooper.frontends.terminal.board import BoardView
from mineswooper.frontends.terminal.cells import LEGEND
from mineswooper.pictures.palette import DARK, PALETTES
from mineswooper.support.words import printable

if TYPE_CHECKING:
    from mineswooper.frontends.terminal.modals import PageList

SMALLEST = (24, 6)
_ROWS_FOR_HELP = 16


class Terminal:
    abilities = TERMINAL

    def __init__(self, app: App[None], launch: Launch) -> None:
        self._app = app
        self._view: View | None = None
        self._page: PageList | None = None
        self._last_dialog = 0
        self.session = Session(launch, self)
        self.board = BoardView(self.session)
        self.top, self.bottom = Lines(self._top_lines), Lines(self._bottom_lines)

    def open_menus(self, letter: str = "") -> None:
        """Open the menu that has this letter, or else the list of them all."""
        from mineswooper.frontends.terminal.dialogs import open_menu  # The first frame needs none.

        self.session.let_go()  # The menu would swallow the release of a held button.
        self.board.release_mouse()
        menus = self._view.menus if self._view else ()
        lettered = (menu for menu in menus if letter and f"&{letter}" in menu.label)
        open_menu(self._app.push_screen, self.session, next(lettered, Menu("Menus", menus)))

    def show_view(self, view: View) -> None:
        old, self._view = self._view, view
        if not self._app.is_running:
            return
        if old is None or old.style != view.style:
            for widget in (self.top, self.board, self.bottom):
                widget.palette = PALETTES.get(view.style.theme, DARK)
                widget.refresh()
        self.board.show_board(view.board)
        self.top.update()
        if (
            view.news
            or old is None
            or (old.header[-2:], old.board.legend) != (view.header[-2:], view.board.legend)
        ):
            self.bottom.update()
        if view.page != (old and old.page) or view.dialog:
            self._show_modals(view)
        if view.clipboard:
            self._app.copy_to_clipboard(view.clipboard)
        if view.closed:
            self._app.exit()

    def _show_modals(self, view: View) -> None:
        from mineswooper.frontends.terminal.dialogs import open_dialog, page_choices
        from mineswooper.frontends.terminal.modals import PageList

        push, width = self._app.push_screen, self._app.size.width
        self.board.release_mouse()
        if view.page is not None:
            choices = page_choices(push, self.session, view.page, width)
            if self._page is None:
                self._page = PageList(view.page.title, choices, partial(self.session.key, "Escape"))
                push(self._page)
            else:
                self._page.offer(choices)
        elif self._page is not None:
            while self._page in self._app.screen_stack:
                self._app.pop_screen()
            self._page = None
        if view.dialog and view.dialog.number > self._last_dialog:
            self._last_dialog = view.dialog.number
            open_dialog(push, self.session, view.dialog, width)

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        def deliver(done: asyncio.Future[None]) -> None:
            if not done.cancelled() and self._app.is_running:
                self._app.call_next(then)
                self._app.call_next(done.result)  # A bug in the work must not pass unseen.

        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(deliver)

    def later(self, ms: int, action: Callable[[], None]) -> None:
        self._app.set_timer(ms / 1000, action)

    def _top_lines(self, width: int) -> list[Line]:
        if width < SMALLEST[0] or self._app.size.height < SMALLEST[1]:
            return paragraphs("Needs {}x{}".format(*SMALLEST), width + 1)
        if (view := self._view) is None:
            return []
        where = divmod(view.board.cursor, view.board.width)
        gauges = [Word(f" Mines {view.header.counter}  {view.header.clock}  {where} ")]
        buttons = [self._button("reset", "Reset"), self._button("quit", "Exit")]
        menus = [
            Word(f" {menu.label.replace('&', '')}", partial(self.open_menus, menu.label[1]))
            for menu in view.menus
        ]
        for left, right in ((menus, gauges + buttons), ([Word(" Menu", self.open_menus)], gauges)):
            gap = width - sum(len(word.text) for word in (*left, *right))
            if gap >= 0:
                break
        return [[*left, Word(" " * gap), *right]]

    def _bottom_lines(self, width: int) -> list[Line]:
        if (view := self._view) is None:
            return []
        card = view.result or view.card
        lines = self._card_lines(card, width) if card else []
        status = " ".join(map(printable, view.header.status.splitlines()))
        usual = (
            LEGEND if view.board.legend else "" if card else f"{view.header.key_help}  F10 menus"
        )
        usual = usual if self._app.size.height >= _ROWS_FOR_HELP else ""
        both = f"{status}  |  {usual}"
        if status and usual and len(both) < width - 1:
            return lines + paragraphs(both, width)
        if status and usual == LEGEND:
            lines += paragraphs(LEGEND, width)
        return lines + paragraphs(status or usual, width)

    def _card_lines(self, card: Card, width: int) -> list[Line]:
        lines = [
            timeline_line(block, width, partial(self.session.act, block.name))
            for block in card.blocks
            if isinstance(block, Timeline)
        ]
        title = card.title and f"{card.title}{' ' if card.title.endswith('!') else '. '}"
        lines += paragraphs(title + card.text, width)[: max(self._app.size.height // 2, 1)]
        labels = ((each.name, f"{each.words}: {(*each.keys, 'Esc')[0]}") for each in card.actions)
        return lines + flowed([self._button(*each) for each in labels], width)

    def _button(self, name: str, label: str) -> Word:
        return Word(f" [{label}]", partial(self.session.act, name))
