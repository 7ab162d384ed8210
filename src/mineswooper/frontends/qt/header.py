"""The strip above the board: the mine counter, the Reset button and the timer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Header
from mineswooper.frontends.qt import art
from mineswooper.frontends.qt.widgets import button, pixmap
from mineswooper.pictures.palette import LIGHT, Palette

_HEIGHT = 40


class Gauge(QWidget):
    """A picture and a figure. It paints itself, so a new figure lays nothing out again."""

    def __init__(self, name: str, draw: Callable[[QPainter, Palette], None]) -> None:
        super().__init__()
        self.text = ""
        self.colours = LIGHT
        self._draw = draw
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFixedSize(108, _HEIGHT)

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleDescription(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, retro = self.colours, self.colours.bevelled
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.panel))
            painter.drawRoundedRect(self.rect(), 0 if retro else 9, 0 if retro else 9)
            font = painter.font()
            font.setBold(True)
            font.setPixelSize(min(19, 110 // max(len(self.text), 1)))
            painter.setFont(font)
            painter.setPen(QColor(colours.text))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(0, 0, self.width() - 11, _HEIGHT), right, self.text)
            painter.translate(4, 5)
            painter.scale(0.31, 0.31)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            self._draw(painter, colours)


class HeaderBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._mood = ""
        self._icons: dict[str, QIcon] = {}
        self.counter = Gauge("Mines left", art.flag)
        self.timer = Gauge("Time", lambda painter, colours: art.clock(painter, colours.text))
        self.reset = button(" &Reset", lambda: session.act("reset"))
        self.reset.setToolTip("Deal again (F2)")
        self.reset.setIconSize(QSize(26, 26))
        self.reset.setFixedHeight(_HEIGHT)
        self.reset.setMinimumWidth(96)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.counter, self.reset):
            row.addWidget(widget)
            row.addStretch()
        row.addWidget(self.timer)

    def set_theme(self, palette: Palette) -> None:
        self.counter.colours = self.timer.colours = palette
        self.update()

    def show_header(self, header: Header) -> None:
        self.counter.show_text(header.counter)
        self.timer.show_text(header.clock)
        mood = header.mood
        if mood != self._mood:
            self._mood = mood
            if mood not in self._icons:
                self._icons[mood] = QIcon(pixmap(self, 26, partial(art.smiley, mood=mood)))
            self.reset.setIcon(self._icons[mood])
