"""The result dialog. It is not modal, takes no focus, and keeps clear of the field."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QLayout, QVBoxLayout, QWidget

from mineswooper.app.panel import MineFieldPanel
from mineswooper.mvc import MenuItem
from mineswooper.qt.widgets import ButtonRow, plain_label

_GAP = 8
_TITLE_BAR = 28


class ResultDialog(QDialog):
    def __init__(self, window: QWidget, board: QWidget, panel: MineFieldPanel) -> None:
        super().__init__(window)
        self._board = board
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.heading = plain_label(scale=1.5)
        self.message = plain_label()
        self.message.setMinimumSize(320, 3 * self.fontMetrics().lineSpacing())
        self.buttons = ButtonRow(panel.run)
        column = self._box = QVBoxLayout(self)
        column.setContentsMargins(16, 10, 16, 10)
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
        if not self.isVisible():
            # Where nothing else is clear, a low, wide dialog fits above the board.
            for direction in (QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight):
                self._box.setDirection(direction)
                self._box.activate()
                spot = self._clear_spot()
                if not spot.intersects(self._board_area()):
                    break
            self.move(spot.topLeft())
            self.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        else:
            QApplication.sendEvent(self._board, event)

    def _board_area(self) -> QRect:
        return QRect(self._board.mapToGlobal(QPoint()), self._board.size())

    def _clear_spot(self) -> QRect:
        """Go beside, below or above the window, or else wherever hides the least of the field."""
        window, screen = self._board.window().frameGeometry(), self.screen().availableGeometry()
        board = self._board_area()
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
        return min(spots, key=lambda spot: (_area(spot & board), _area(spot & window)))


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()
