"""A page of the View, in a dialog."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Card, Table
from mineswooper.frontends.qt.blocks import BlockColumn
from mineswooper.frontends.qt.sizing import room_on_screen
from mineswooper.frontends.qt.widgets import ButtonRow


class PageDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, page: Card) -> None:
        super().__init__(parent)
        self._session, self._page = session, page
        self.blocks, self.buttons = BlockColumn(session), ButtonRow(session.act)
        row = QHBoxLayout()
        row.addStretch()
        row.addLayout(self.buttons)
        column = QVBoxLayout(self)
        column.addLayout(self.blocks, 1)
        column.addLayout(row)
        if any(isinstance(block, Table) for block in page.blocks):
            self.resize(room_on_screen(self).boundedTo(QSize(860, 560)))

    def show_page(self, page: Card) -> None:
        self._page = page
        self.setWindowTitle(page.title)
        self.blocks.show_blocks(page.blocks)
        self.buttons.offer(page.actions)

    def reject(self) -> None:
        self._session.act(self._page.actions[-1].name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        chosen = [each for each in self._page.actions if entered and "Return" in each.keys]
        if chosen and chosen[0].enabled:
            self._session.act(chosen[0].name)
        else:
            super().keyPressEvent(event)
