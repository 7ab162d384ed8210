"""The main window, which draws the View."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSizePolicy, QVBoxLayout, QWidget

from mineswooper.app.host import WINDOW
from mineswooper.app.launch import Launch
from mineswooper.app.session import Session
from mineswooper.app.view import Card, Dialog, View
from mineswooper.frontends.qt import art
from mineswooper.frontends.qt.accessibility import announce
from mineswooper.frontends.qt.header import HeaderBar
from mineswooper.frontends.qt.input import PlayableBoard
from mineswooper.frontends.qt.menus import MenuBar
from mineswooper.frontends.qt.sizing import MARGIN, WindowSizing
from mineswooper.frontends.qt.theme import apply_palette, palette_named
from mineswooper.frontends.qt.widgets import button, pixmap, plain_label

if TYPE_CHECKING:
    from PySide6.QtGui import QDragEnterEvent, QDropEvent

    from mineswooper.frontends.qt.background import Background
    from mineswooper.frontends.qt.note_strip import NoteStrip
    from mineswooper.frontends.qt.page import PageDialog
    from mineswooper.frontends.qt.result import ResultDialog


class Window(QMainWindow):
    abilities = WINDOW

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        session = self.session = Session(launch, self)
        self.board = PlayableBoard(session)
        self.menu_bar = MenuBar(session)
        self.header = HeaderBar(session)
        self.status_line = plain_label(wrap=True)
        self.exit_button = button("E&xit", self.close)
        self.result: ResultDialog | None = None
        self.note_strip: NoteStrip | None = None
        self.page: PageDialog | None = None
        self._painted = self._closing = False
        self._sizing = WindowSizing(self, self.board)
        self._theme: object = None
        self._last_dialog = 0
        self._arrange()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._show_theme)
        session.begin()

    def _arrange(self) -> None:
        self.setMenuBar(self.menu_bar)
        # A long message must never move the board under the pointer.
        self.status_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.status_line.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        footer = QHBoxLayout()
        footer.addWidget(self.status_line, 1)
        footer.addWidget(self.exit_button)
        self.setCentralWidget(body := QWidget())
        column = self._column = QVBoxLayout(body)
        column.setContentsMargins(MARGIN, 10, MARGIN, 8)
        column.setSpacing(9)
        column.addWidget(self.header)
        column.addWidget(self.board, 1)
        column.addLayout(footer)
        self.board.setFocus()

    def show_view(self, view: View) -> None:
        restyled, self.board.look = view.style != self.board.look, view.style
        self.setWindowTitle(view.header.title)
        self.status_line.setText(view.header.status)
        self.header.show_header(view.header)
        self.menu_bar.show_menus(view.menus)
        self.board.show_board(view.board)
        if restyled:
            self._show_theme()
        if restyled or view.board.changed is None:
            self._sizing.fit_field()
        if "card" in view.news:
            self._show_card(view.card)
        if "result" in view.news:
            self._show_result(view.result)
        self._show_page(view.page)
        if view.dialog and view.dialog.number > self._last_dialog:
            self._last_dialog = view.dialog.number
            self.later(0, partial(self._open_dialog, view.dialog))  # Over the window, at launch.
        if view.clipboard:
            QGuiApplication.clipboard().setText(view.clipboard)
        if "status" in view.news:
            self._announce(view.header.status)
        if view.closed and not self._closing:
            self._closing = True
            self._sizing.remember()
            self.close()

    def _show_theme(self) -> None:
        palette = palette_named(self.board.look.theme)
        if palette is not self._theme:
            self._theme = palette
            apply_palette(palette)
            self.header.set_theme(palette)
            self.board.set_theme(palette)

    def _show_card(self, card: Card | None) -> None:
        if self.note_strip is None and card is not None:
            from mineswooper.frontends.qt.note_strip import NoteStrip

            self.note_strip = NoteStrip(self.session)
            self.note_strip.hide()
            self._column.insertWidget(2, self.note_strip)
        if (strip := self.note_strip) is not None:
            if card is not None:
                if strip.isHidden() or card.text != strip.label.text():
                    self._announce(card.text)
                strip.show_note(card, self._sizing.room_below() - self._column.spacing())
            self._sizing.make_room(strip, self._column.spacing(), shown=card is not None)

    def _show_result(self, result: Card | None) -> None:
        if result is not None:
            from mineswooper.frontends.qt.result import ResultDialog

            self.result = self.result or ResultDialog(self, self.board, self.session)
            self.result.tell(result.title, result.text, result.actions)
            self._announce(f"{result.title} {result.text}")
        elif self.result is not None:
            self.result.hide()

    def _show_page(self, page: Card | None) -> None:
        if page is not None:
            from mineswooper.frontends.qt.page import PageDialog

            self.page = self.page or PageDialog(self, self.session, page)
            self.page.show_page(page)
            if self.page.isHidden():
                self.page.open()
        elif self.page is not None:
            self.page.hide()
            self.page.deleteLater()
            self.page = None

    def _open_dialog(self, dialog: Dialog) -> None:
        from mineswooper.frontends.qt.dialogs import open_dialog

        open_dialog(self.page or self, dialog, partial(self.session.answer, dialog.number))

    def later(self, ms: int, action: Callable[[], None]) -> None:
        # Given a bound method, PySide 6.8 lets its object die, and then crashes.
        QTimer.singleShot(ms, self, partial(action))

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        self._background.run(work, then)

    @cached_property
    def _background(self) -> Background:
        from mineswooper.frontends.qt.background import Background

        return Background()

    def _announce(self, text: str) -> None:
        if self._painted:
            announce(self.board, text)

    # Qt's events.

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def _finish_starting(self) -> None:
        """Do what the first paint can do without."""
        self.menu_bar.fill()
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(pixmap(self, 64, art.icon)))
        self.session.painted()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing:
            self.session.act("quit")
        event.setAccepted(self._closing)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = event.mimeData()
        if files := [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]:
            self.session.open_file(files[0])
        else:
            self.session.open_text(dropped.text())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.session.hidden()
        super().changeEvent(event)
