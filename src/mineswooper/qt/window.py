"""The main window, which is the game's `Screen`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSizePolicy, QVBoxLayout, QWidget

from mineswooper.app import sharing
from mineswooper.app.choice import FieldChoice
from mineswooper.app.launch import Launch
from mineswooper.app.note import Note
from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import Answer, Call, MenuItem
from mineswooper.qt import art
from mineswooper.qt.accessibility import announce
from mineswooper.qt.header import Header
from mineswooper.qt.input import PlayableBoard
from mineswooper.qt.menus import MenuBar
from mineswooper.qt.sizing import MARGIN, WindowSizing
from mineswooper.qt.theme import apply_palette, palette_named
from mineswooper.qt.widgets import button, pixmap, plain_label

if TYPE_CHECKING:
    from PySide6.QtGui import QDragEnterEvent, QDropEvent

    from mineswooper.qt.background import Background
    from mineswooper.qt.dialogs import ModalDialogs
    from mineswooper.qt.note_strip import NoteStrip
    from mineswooper.qt.result import ResultDialog


class Window(QMainWindow):
    redraws = True

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self.panel = MineFieldPanel(launch, self)
        self.board = PlayableBoard(self.panel)
        self.menu_bar = MenuBar(self.panel)
        self.header = Header(self.panel)
        self.status_line = plain_label(wrap=True)
        self.exit_button = button("E&xit", self.close)
        self.result: ResultDialog | None = None
        self.note_strip: NoteStrip | None = None
        self._painted = self._closing = False
        self._sizing = WindowSizing(self, self.board)
        self._theme: object = None
        self._arrange()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_settings)
        self.panel.begin()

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

    # The game's screen.

    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        if patches is None:
            self._sizing.fit_field()
        self.board.repaint_patches(patches)
        self.header.refresh()

    def refresh(self) -> None:
        self.setWindowTitle(self.panel.title)
        self.header.refresh()

    def apply_settings(self) -> None:
        palette = palette_named(self.panel.settings.theme)
        if palette is not self._theme:
            self._theme = palette
            apply_palette(palette)
            self.header.set_theme(palette)
            self.board.set_theme(palette)
        self.menu_bar.show_keys()
        self._sizing.fit_field()

    def show_status(self, text: str) -> None:
        self.status_line.setText(text or self.panel.preferences.reminder)
        self._announce(text)

    def show_result(self, title: str, text: str, offers: Sequence[MenuItem]) -> None:
        from mineswooper.qt.result import ResultDialog

        self.result = self.result or ResultDialog(self, self.board, self.panel)
        self.result.tell(title, text, offers)
        self._announce(f"{title} {text}")

    def hide_result(self) -> None:
        if self.result is not None:
            self.result.hide()

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None:
        self._dialogs().ask_field(current, then)

    def inform(self, title: str, text: str) -> None:
        self._dialogs().inform(title, text)

    def show_error(self, text: str) -> None:
        # Later, so that a problem at launch appears over the window and not before it.
        QTimer.singleShot(0, self, lambda: self._dialogs().show_error(text))

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        self._dialogs().ask_to_save(then)

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        self._dialogs().ask_open_path(then)

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None:
        self._dialogs().ask_save_path(current, then)

    def show_note(self, note: Note | None) -> None:
        if self.note_strip is None:
            from mineswooper.qt.note_strip import NoteStrip

            self.note_strip = NoteStrip(self.panel)
            self.note_strip.hide()
            self._column.insertWidget(2, self.note_strip)
        if note is not None:
            if self.note_strip.isHidden() or note.text != self.note_strip.label.text():
                self._announce(note.text)
            self.note_strip.show_note(note, self._sizing.room_below() - self._column.spacing())
            if note.highlights:
                self.board.scroll_to(next(reversed(list(note.highlights))))
        self._sizing.make_room(self.note_strip, self._column.spacing(), shown=note is not None)

    def show_statistics(self) -> None:
        self._dialogs().show_statistics(self.panel)

    def edit_keys(self) -> None:
        self._dialogs().edit_keys(self.panel)

    def copy(self, text: str, remark: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.show_status(f"Copied. {remark}")

    def ask_pasted(self, then: Callable[[str], None]) -> None:
        then(QGuiApplication.clipboard().text())

    def later(self, ms: int, action: Callable[[], None]) -> None:
        # Given a bound method, PySide 6.8 lets its object die, and then crashes.
        QTimer.singleShot(ms, self, partial(action))

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        self._background.run(work, then)

    @cached_property
    def _background(self) -> Background:
        from mineswooper.qt.background import Background

        return Background()

    def close_app(self) -> None:
        self._closing = True
        self._sizing.remember()
        self.close()

    def _announce(self, text: str) -> None:
        if self._painted:
            announce(self.board, text)

    def _dialogs(self) -> ModalDialogs:
        from mineswooper.qt.dialogs import ModalDialogs  # Late, as the first paint needs none.

        self.panel.controller.cancel()  # The dialog would swallow the release of a held button.
        return ModalDialogs(self)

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
        self.panel.finish_starting()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing:
            self.panel.run(Call(self.panel.quit))
        event.setAccepted(self._closing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.result is not None and self.result.isVisible():
            self.hide_result()
        else:
            self.panel.run(Call(self.panel.stage.escape))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = event.mimeData()
        if files := [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]:
            self.panel.run(Call(self.panel.open_path, Path(files[0])))
        else:
            self.panel.run(Call(sharing.open_text, self.panel, dropped.text()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.panel.pause()
        super().changeEvent(event)
