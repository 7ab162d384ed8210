"""The result dialog. It is not modal, takes no focus, and keeps clear of the field and of Reset."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Action
from mineswooper.frontends.qt.widgets import ButtonRow, plain_label

_GAP = 8
_TITLE_BAR = 28
_WIDTH = 440
_LINES = 7  # Room for the verdict and a refusal, which come later, so that the dialog keeps still.


class ResultDialog(QDialog):
    """It stands outside the window, or with no room there, lies as a bar under the board."""

    def __init__(self, window: QWidget, board: QWidget, session: Session) -> None:
        super().__init__(window)
        self._board, self._session = board, session
        self._is_bar = False
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.heading = plain_label(scale=1.5)
        self.message = plain_label(wrap=True)
        self.buttons = ButtonRow(
            lambda name: session.key("Escape") if name == "close" else session.act(name)
        )
        self._box = QVBoxLayout(self)
        self._box.setSpacing(10)
        self._box.addWidget(self.heading)
        self._box.addWidget(self.message, 1)
        self._box.addLayout(self.buttons)

    def tell(self, title: str, text: str, offers: Sequence[Action]) -> None:
        self.setWindowTitle(title)
        self.heading.setText(title)
        if not self.isVisible():
            self._take_place()
        if self._is_bar:
            text, offers = self._for_a_bar(text, offers)
        self.message.setText(text)
        self.buttons.offer(offers)
        self.show()

    def reject(self) -> None:
        self._session.key("Escape")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._board, event)

    def _for_a_bar(self, text: str, offers: Sequence[Action]) -> tuple[str, list[Action]]:
        """A bar is short of room, and has no title bar to close it by."""
        lines = (line if line.endswith((".", "!")) else f"{line}." for line in text.split("\n"))
        kept = [
            item._replace(label="&Try again") if item.name == "undo" else item
            for item in offers
            if item.name != "reset"
        ]
        return " ".join(lines), [*kept, Action("close", "Close")]

    def _take_place(self) -> None:
        line = self.fontMetrics().lineSpacing()
        spot = self._spot_outside(_WIDTH, (_LINES + 4) * line + 44)
        self._is_bar = spot is None
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint, self._is_bar)
        if spot is None:
            window = self._board.window().geometry()
            top = self._board.mapToGlobal(QPoint(0, self._board.height())).y()
            screen = self._board.screen().availableGeometry()
            width = min(max(window.width(), 2 * _WIDTH), screen.width())
            left = max(screen.left(), min(window.left(), screen.right() + 1 - width))
            spot = QRect(left, top, width, window.bottom() + 1 - top)
            self._box.setDirection(QBoxLayout.Direction.LeftToRight)
            self._box.setContentsMargins(12, 0, 12, 0)
            self.message.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        else:
            self._box.setDirection(QBoxLayout.Direction.TopToBottom)
            self._box.setContentsMargins(16, 10, 16, 10)
            self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFixedSize(spot.size())
        self.move(spot.topLeft())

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
