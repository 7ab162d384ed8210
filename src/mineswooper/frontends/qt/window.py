"""The main window, which draws the View."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSizePolicy, QVBoxLayout, QWidget

from mineswooper.app.host import WINDOW
from mineswooper.app.launch import Launch
from mineswooper.app.session import Session
from mineswooper.app.view import PLACES, Card, Dialog, Header, View
from mineswooper.frontends.qt.accessibility import announce
from mineswooper.frontends.qt.blocks.buttons import HEIGHT, Button
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.theme import apply_palette, palette_named
from mineswooper.frontends.qt.menus import MenuBar
from mineswooper.frontends.qt.stage import Stage
from mineswooper.frontends.qt.widgets import pixmap, plain_label
from mineswooper.frontends.qt.window_size import MARGIN, WindowSizing
from mineswooper.messages import ENGLISH, _
from mineswooper.support.words import joined

if TYPE_CHECKING:
    from PySide6.QtCore import QMimeData
    from PySide6.QtGui import QDragEnterEvent, QDropEvent

    from mineswooper.frontends.qt.background import Background
    from mineswooper.frontends.qt.result import ResultDialog
    from mineswooper.frontends.qt.speaker import Speaker

_ENDINGS = ("won", "lost")


def _notes(view: View) -> tuple[Card | None, ...]:
    return view.card, view.result, view.page, view.home


class Window(QMainWindow):
    abilities = WINDOW

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        session = self.session = Session(launch, self)
        self.stage, self.menu_bar = Stage(session), MenuBar(session)
        self.board, self.header = self.stage.board, self.stage.header
        self.status_line = plain_label(wrap=True)
        self.footer = {name: Button(session.act) for name in (*PLACES, "reset", "quit")}
        """The four places, and the two buttons that the swooper has."""
        self._speaker: Speaker | None = None
        self.result: ResultDialog | None = None
        self._painted = self._closing = False
        self._sizing = WindowSizing(self, self.stage)
        self._theme: object = None
        self._view: View | None = None
        self._last_dialog = 0
        self._qt_words = QTranslator(self)
        self._arrange()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._show_theme)
        session.begin()

    def _arrange(self) -> None:
        self.setMenuBar(self.menu_bar)
        # A long message must never move the board under the pointer.
        self.status_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.status_line.setFixedHeight(max(2 * self.fontMetrics().lineSpacing() + 2, HEIGHT))
        footer = QHBoxLayout()
        footer.addWidget(self.status_line, 1)
        for button in self.footer.values():
            footer.addWidget(button)
        self.setCentralWidget(body := QWidget())
        column = QVBoxLayout(body)
        column.setContentsMargins(MARGIN, 10, MARGIN, 4)
        column.setSpacing(4)
        column.addWidget(self.stage, 1)
        column.addLayout(footer)
        self.board.setFocus()

    def show_view(self, view: View) -> None:
        old, self._view = self._view, view
        restyled, self.board.look = view.style != self.board.look, view.style
        if old is None or view.style.language != old.style.language:
            self._translate(view)
        if old is None or view.header != old.header:
            self._show_header(view.header, old and old.header)
        if old is None or restyled or view.header.tools != old.header.tools:
            self._show_footer(view)
        self._play(view)
        self.menu_bar.show_menus(view.menus)
        self.board.show_board(view.board)
        if restyled:
            self._show_theme()
        if restyled or view.board.changed is None:
            self._sizing.fit_field(view.style)
        if old and old.header.mood not in _ENDINGS and view.board.changed and not view.card:
            self.board.flourish(view.board, view.header.mood)
        if old is None or restyled or _notes(view) != _notes(old):
            self._show_notes(view)
        if view.dialog and view.dialog.number > self._last_dialog:
            self._last_dialog = view.dialog.number
            self.later(0, partial(self._open_dialog, view.dialog))  # Over the window, at launch.
        if view.clipboard:
            QGuiApplication.clipboard().setText(view.clipboard)
        self._announce_news(view, old)
        if view.closed and not self._closing:
            self._closing = True
            self._sizing.remember()
            self.close()

    def _translate(self, view: View) -> None:
        """Renew the words that are the window's own, and those of Qt's standard dialogs."""
        self.menu_bar.translate(view.menus)
        self.header.translate()
        if self.stage.card is not None:
            self.stage.card.translate()
        QGuiApplication.removeTranslator(self._qt_words)
        if (language := view.style.language) != ENGLISH:
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qt_words.load(QLocale(language), "qtbase", "_", folder):
                QGuiApplication.installTranslator(self._qt_words)

    def _show_header(self, header: Header, old: Header | None) -> None:
        self.header.show_header(header)
        self.status_line.setText(header.status)
        if old is None or (header.title, header.key_help) != (old.title, old.key_help):
            self.setWindowTitle(header.title)
            keys = joined(text for _name, text in header.key_help)
            self.board.setAccessibleDescription(_("The board. {keys}.", keys=keys))

    def _show_footer(self, view: View) -> None:
        """The bare window, with its card folded away, has the places in its Game menu alone."""
        actions = *view.header.tools, *(view.header.places if view.style.side_card else ())
        by_name = {each.name: each for each in actions}
        for name, button in self.footer.items():
            if name in by_name and by_name[name] != button.action:
                button.offer(by_name[name])
            button.setVisible(name in by_name)

    def _play(self, view: View) -> None:
        if view.sound:
            from mineswooper.frontends.qt.speaker import speaker_if_any

            self._speaker = self._speaker or speaker_if_any()
            if self._speaker is None:
                self.later(0, self.session.sound_failed)
            else:
                self._speaker.play(view.sound)
        elif self._speaker and (
            view.closed or not (view.header.sounds and view.header.sounds.checked)
        ):
            self._speaker.close()
            self._speaker = None

    def _show_theme(self) -> None:
        palette = palette_named(self.board.look.theme)
        if palette is not self._theme:
            self._theme = palette
            apply_palette(palette)
            self.board.set_theme(palette)
            self.update()

    def _show_notes(self, view: View) -> None:
        apart = view.result if view.result and view.result.apart else None
        card = view.card or (None if apart else view.result)
        self._sizing.make_room_outward(needed=card is not None or view.page is not None)
        self.stage.show_page(view.page)
        rejoices = card is not None and card is view.result and view.header.mood == "won"
        self.stage.show_card(
            card or (view.home if self.stage.keeps_place else None), rejoices=rejoices
        )
        if apart is not None:
            from mineswooper.frontends.qt.result import ResultDialog

            place = self.stage.card_area()
            place.moveTopLeft(self.stage.mapToGlobal(place.topLeft()))
            self.result = self.result or ResultDialog(self, self.board, self.session)
            self.result.tell(apart, place)
        elif self.result is not None:
            self.result.hide()

    def _announce_news(self, view: View, old: View | None) -> None:
        if (
            view.card
            and "card" in view.news
            and not (old and old.card and old.card.text == view.card.text)
        ):
            self._announce(view.card.spoken)
        if view.result and "result" in view.news:
            self._announce(f"{view.result.title} {view.result.spoken}")
        if "status" in view.news:
            self._announce(view.header.status)

    def _open_dialog(self, dialog: Dialog) -> None:
        from mineswooper.frontends.qt.dialogs import open_dialog

        if dialog.kind == "paste":
            self.session.answer(dialog.number)
            self._take(QGuiApplication.clipboard().mimeData())
        else:
            open_dialog(self, dialog, partial(self.session.answer, dialog.number))

    def _take(self, offered: QMimeData | None) -> None:
        from mineswooper.frontends.qt.blocks.picture import opens_as_file

        if offered is None or not opens_as_file(self.session, offered):
            self.session.open_text(offered.text() if offered else "")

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
        """Do the set-up that was put off until after the first paint: animations, menus, drag and
        drop, and the icon.
        """
        from mineswooper.frontends.qt.board.animations import Motion

        self.board.motion = Motion(self.board.canvas)
        self.board.prepare_tiles()
        self.menu_bar.fill()
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(pixmap(self, 64, art.icon)))
        self.session.painted()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing:
            self.session.act("quit")
        event.setAccepted(self._closing)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        offered = event.mimeData()
        if offered.hasUrls() or offered.hasText() or offered.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.session.hidden()
        super().changeEvent(event)
