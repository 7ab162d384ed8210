"""The widget for a page, such as Settings or Statistics, which covers the game in the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Card, Field, Picture, Table
from mineswooper.frontends.qt.blocks.buttons import ButtonRow
from mineswooper.frontends.qt.blocks.column import ScrollingBlocks
from mineswooper.frontends.qt.board.input import key_name
from mineswooper.frontends.qt.widgets import plain_label

_LARGEST, _LARGEST_WITH_ROOM = QSize(720, 540), QSize(1000, 760)


class PageView(QWidget):
    def __init__(self, parent: QWidget, session: Session, page: Card) -> None:
        super().__init__(parent)
        self._session, self.page = session, page
        self.body, self.buttons = ScrollingBlocks(session), ButtonRow(session.act)
        self._needs_room = False
        self.setAutoFillBackground(True)
        self.setAccessibleName(page.title)
        row = QHBoxLayout()
        row.addStretch()
        row.addLayout(self.buttons)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(10)
        self._column.addWidget(plain_label(page.title, scale=1.6))
        self._column.addWidget(self.body, 1)
        self._column.addLayout(row)

    def show_page(self, page: Card) -> None:
        self.page = page
        self.body.show_blocks(page.blocks)
        self.buttons.offer(page.actions, page.leader)
        self.resizeEvent(None)

    def open(self) -> None:
        self.show()
        self.raise_()
        shown = self.body.column.shown
        typed_in = (widget for block, widget in shown if isinstance(block, Field | Table))
        next(typed_in, self).setFocus()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """In a large window, centre the page at a limited size, so its buttons stay close."""
        self._needs_room |= any(isinstance(block, Table | Picture) for block in self.page.blocks)
        spare = self.size() - (_LARGEST_WITH_ROOM if self._needs_room else _LARGEST)
        side, above = max(spare.width() // 2, 4), max(spare.height() // 3, 0)
        self._column.setContentsMargins(side, above + 2, side, 2 * above)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        chosen = [each for each in self.page.actions if entered and "Return" in each.keys]
        if chosen and chosen[0].enabled:
            self._session.act(chosen[0].name)
        elif entered and self.page.leader:
            self._session.act(self.page.leader)
        elif (key := key_name(event)) in ("Esc", "Alt+X"):
            self._session.key(key)
        else:
            super().keyPressEvent(event)
