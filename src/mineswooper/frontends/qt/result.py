"""The dialog that shows a game's result.

It is not modal, takes no focus, and avoids covering the field and the Reset button.
"""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Card
from mineswooper.frontends.qt.blocks.buttons import HEIGHT, ButtonRow
from mineswooper.frontends.qt.widgets import plain_label

_GAP = 8
_TITLE_BAR = 28
_WIDTH = 340
_LINES = 7  # Room for the verdict and a refusal, which come later, so that the dialog keeps still.


class ResultDialog(QDialog):
    """The result, shown beside the window or, if the screen has no room, over the card."""

    def __init__(self, window: QWidget, board: QWidget, session: Session) -> None:
        super().__init__(window)
        self._board, self._session = board, session
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.heading = plain_label(scale=1.5)
        self.message = plain_label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons = ButtonRow(session.act, stacked=True)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addWidget(self.heading)
        column.addWidget(self.message, 1)
        column.addLayout(self.buttons)

    def tell(self, result: Card, place: QRect) -> None:
        """Show a result in the dialog.

        The dialog opens outside the main window, or at `place` if the screen has no space there.
        """
        self.setWindowTitle(result.title)
        self.heading.setText(result.title)
        self.message.setText(result.text)
        self.buttons.offer(result.actions)
        if not self.isVisible():
            height = (_LINES + 4) * self.fontMetrics().lineSpacing() + 3 * HEIGHT + 50
            spot = self._spot_outside(_WIDTH, height) or place.adjusted(0, 0, 0, -_TITLE_BAR)
            self.setFixedSize(spot.size())
            self.move(spot.topLeft())
        self.show()

    def reject(self) -> None:
        self._session.key("Escape")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._board, event)

    def _spot_outside(self, width: int, height: int) -> QRect | None:
        """Find room on the screen beside, below or above the window."""
        window = self._board.window()
        frame, screen = window.frameGeometry(), window.screen().availableGeometry()
        middle = frame.center().x() - width // 2
        spots = [
            QRect(
                max(screen.left(), min(x, screen.right() - width - _GAP)),
                max(screen.top(), min(y, screen.bottom() - height - _TITLE_BAR)),
                width,
                height,
            )
            for x, y in (
                (frame.right() + _GAP, frame.top()),
                (middle, frame.bottom() + _GAP),
                (frame.left() - width - _GAP, frame.top()),
                (middle, frame.top() - height - _TITLE_BAR - _GAP),
            )
        ]
        clear = (spot for spot in spots if not spot.adjusted(0, 0, 0, _TITLE_BAR).intersects(frame))
        return next(clear, None)
