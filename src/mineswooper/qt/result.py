"""The result dialog. It is not modal, takes no focus, and keeps clear of the field."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QDialog, QLayout, QVBoxLayout, QWidget

from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import MenuItem
from mineswooper.qt.widgets import ButtonRow, plain_label

_GAP = 8
_TITLE_BAR = 40


class ResultDialog(QDialog):
    def __init__(self, window: QWidget, board: QWidget, panel: MineFieldPanel) -> None:
        super().__init__(window)
        self._board = board
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.heading = plain_label(scale=1.5)
        self.message = plain_label(wrap=True)
        self.message.setMinimumWidth(320)
        self.buttons = ButtonRow(panel.run)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 14)
        column.setSpacing(10)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        column.addWidget(self.heading)
        column.addWidget(self.message)
        column.addLayout(self.buttons)

    def tell(self, title: str, text: str, offers: Sequence[MenuItem]) -> None:
        self.setWindowTitle(title)
        self.heading.setText(title)
        self.message.setText(text)
        self.buttons.offer(offers)
        self.adjustSize()
        if not self.isVisible():
            self.move(self._clear_spot())
            self.show()

    def _clear_spot(self) -> QPoint:
        """Go beside, below or above the window, or else wherever hides the least of the field."""
        window, screen = self._board.window().frameGeometry(), self.screen().availableGeometry()
        board = QRect(self._board.mapToGlobal(QPoint()), self._board.size())
        width, height = self.width() + _GAP, self.height() + _TITLE_BAR
        middle = window.center().x() - width // 2
        corners = [
            (window.right() + _GAP, window.top()),
            (middle, window.bottom() + _GAP),
            (window.left() - width - _GAP, window.top()),
            (middle, window.top() - height),
            (middle, board.top() - height),
            (middle, board.bottom()),
        ]
        spots = [
            QRect(
                max(screen.left(), min(x, screen.right() - width)),
                max(screen.top(), min(y, screen.bottom() - height)),
                width,
                height,
            )
            for x, y in corners
        ]
        return min(spots, key=lambda spot: (_area(spot & board), _area(spot & window))).topLeft()


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()
