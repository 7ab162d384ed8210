"""The strip under the board that holds a hint or another note, and its buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from mineswooper.app.note import Note
from mineswooper.app.panel import MineFieldPanel
from mineswooper.qt.widgets import ButtonRow, plain_label

_LINES = 6


class NoteStrip(QWidget):
    """It has one height, so that the board never moves from one note to the next."""

    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__()
        self.label = plain_label(wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.label.setMargin(8)
        self.label.setBackgroundRole(QPalette.ColorRole.Base)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.label)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 16)
        self.buttons = ButtonRow(panel.run)
        row = QHBoxLayout()
        row.addStretch()
        row.addLayout(self.buttons)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(scroller)
        self.column.addLayout(row)

    def show_note(self, note: Note) -> None:
        self.label.setText(note.text)
        self.buttons.offer(note.offers)
