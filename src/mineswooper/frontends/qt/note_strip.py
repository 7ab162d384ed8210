"""The strip under the board that holds a hint or another note, and its buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Card, Timeline
from mineswooper.frontends.qt.timeline import TimelineSlider
from mineswooper.frontends.qt.widgets import ButtonRow, plain_label

_LETTERS_OF_ROOM = 420  # Enough for most hints. A longer one scrolls.
_FEWEST_LINES, _MOST_LINES = 3, 8
_BUTTONS_HEIGHT = 54
_TIMELINE_HEIGHT = 34


class NoteStrip(QWidget):
    """It has one height, so that the board never moves from one note to the next."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.label = plain_label(wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.label.setMargin(8)
        self.label.setBackgroundRole(QPalette.ColorRole.Base)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.label)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.buttons = ButtonRow(session.act)
        self.timeline = TimelineSlider(session, Timeline("seek", 0, 0, ()))
        row = QHBoxLayout()
        row.addStretch()
        row.addLayout(self.buttons)
        self.buttons.setSpacing(4)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(self.timeline)
        self.column.addWidget(scroller, 1)
        self.column.addLayout(row)

    def show_note(self, note: Card, room: int) -> None:
        """`room` is how far the window can grow. The strip keeps within it if it can."""
        timeline = next((block for block in note.blocks if isinstance(block, Timeline)), None)
        if self.isHidden():
            metrics = self.fontMetrics()
            lines = _LETTERS_OF_ROOM * metrics.averageCharWidth() // self.window().width() + 2
            controls = _BUTTONS_HEIGHT + (_TIMELINE_HEIGHT if timeline else 0)
            lines = min(lines, _MOST_LINES, (room - controls) // metrics.lineSpacing())
            self.setFixedHeight(max(lines, _FEWEST_LINES) * metrics.lineSpacing() + controls)
        self.label.setText(note.text)
        self.buttons.offer(note.actions)
        self.timeline.setVisible(timeline is not None)
        if timeline is not None:
            self.timeline.show_block(timeline)
