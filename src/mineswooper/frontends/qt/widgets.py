"""Small widgets that the window and its dialogs share."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from mineswooper.app.view import Action
from mineswooper.frontends.qt import art


def plain_label(text: str = "", *, wrap: bool = False, scale: float = 1) -> QLabel:
    """A label that never takes its text for HTML, since the text may name a user's file."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    if scale != 1:
        font = label.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(True)
        label.setFont(font)
    return label


def button(label: str, clicked: Callable[[], object]) -> QPushButton:
    """A button that leaves the keyboard with the board."""
    widget = QPushButton(label)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: clicked())  # noqa: PLW0108 - Qt would pass `checked`
    return widget


def pixmap(widget: QWidget, size: int, draw: Callable[[QPainter], None]) -> QPixmap:
    """Draw a picture at the density of a widget's screen."""
    ratio = widget.devicePixelRatioF()
    picture = QPixmap.fromImage(art.render(round(size * ratio), draw))
    picture.setDevicePixelRatio(ratio)
    return picture


class ButtonRow(QHBoxLayout):
    """A button for each item on offer."""

    def __init__(self, act: Callable[[str], None]) -> None:
        super().__init__()
        self._act = act
        self.buttons: list[QPushButton] = []

    def offer(self, items: Sequence[Action]) -> None:
        # Buttons are reused, so one that is being pressed outlives a change of note.
        self._items = items
        while len(self.buttons) < len(items):
            self.buttons.append(button("", partial(self._choose, len(self.buttons))))
            self.addWidget(self.buttons[-1])
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(items))
            if index < len(items):
                each.setText(items[index].label)
                each.setEnabled(items[index].enabled)
                each.setToolTip(", ".join(items[index].keys))
                each.setMinimumWidth(
                    each.fontMetrics().horizontalAdvance(each.text().replace("&", "")) + 16
                )

    def _choose(self, index: int) -> None:
        if index < len(self._items):
            self._act(self._items[index].name)
