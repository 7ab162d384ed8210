"""The strip above the board: the mine counter, the Reset button and the timer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mineswooper.app.panel import MineFieldPanel
from mineswooper.palette import LIGHT, Palette
from mineswooper.qt import art
from mineswooper.qt.widgets import button, pixmap
from mineswooper.words import clock_time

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


class Header(QWidget):
    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__()
        self._panel = panel
        self._mood = ""
        self._icons: dict[str, QIcon] = {}
        self.counter = Gauge("Mines left", art.flag)
        self.timer = Gauge("Time", lambda painter, colours: art.clock(painter, colours.text))
        self.reset = button(" &Reset", lambda: panel.run(panel.items["reset"].command))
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
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)

    def set_theme(self, palette: Palette) -> None:
        self.counter.colours = self.timer.colours = palette
        self.update()

    def refresh(self) -> None:
        scene, clock = self._panel.scene, self._panel.model.clock
        self.counter.show_text(scene.counter)
        self.timer.show_text(clock_time(self._panel.stage.ms))
        if clock.running:
            self._tick.start(1000 - clock.ms % 1000)
        mood = "tense" if scene.pressed else str(scene.game.status)
        if mood != self._mood:
            self._mood = mood
            if mood not in self._icons:
                self._icons[mood] = QIcon(pixmap(self, 26, partial(art.smiley, mood=mood)))
            self.reset.setIcon(self._icons[mood])
