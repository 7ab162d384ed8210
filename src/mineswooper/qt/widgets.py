"""Small widgets that the window and its dialogs share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

if TYPE_CHECKING:
    from PySide6.QtWidgets import QTableView

from mineswooper.mvc import Command, MenuItem
from mineswooper.qt import art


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


def style_table(table: QTableView) -> None:
    """A list of read-only rows."""
    table.setEditTriggers(table.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(table.SelectionBehavior.SelectRows)
    table.setSelectionMode(table.SelectionMode.SingleSelection)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setStretchLastSection(True)
    header.setHighlightSections(False)
    header.setMinimumSectionSize(76)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)


class ButtonRow(QHBoxLayout):
    """A button for each item on offer."""

    def __init__(self, run: Callable[[Command], None]) -> None:
        super().__init__()
        self._run = run
        self.buttons: list[QPushButton] = []

    def offer(self, items: Sequence[MenuItem]) -> None:
        # Buttons are reused, so one that is being pressed outlives a change of note.
        self._items = items
        while len(self.buttons) < len(items):
            self.buttons.append(button("", partial(self._choose, len(self.buttons))))
            self.addWidget(self.buttons[-1])
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(items))
            if index < len(items):
                each.setText(items[index].label)
                each.setToolTip(", ".join(items[index].keys))
                each.setMinimumWidth(
                    each.fontMetrics().horizontalAdvance(each.text().replace("&", "")) + 16
                )

    def _choose(self, index: int) -> None:
        if index < len(self._items):
            self._run(self._items[index].command)
