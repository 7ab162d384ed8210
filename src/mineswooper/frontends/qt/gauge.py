"""The mine counter and the timer."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mineswooper.frontends.qt.blocks.buttons import HEIGHT
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.frontends.qt.widgets import paint_panel
from mineswooper.pictures.palette import Palette

_SEGMENTS = {
    "a": (2.5, 0, 9.5, 0),
    "b": (12, 2.5, 12, 9),
    "c": (12, 14, 12, 20.5),
    "d": (2.5, 23, 9.5, 23),
    "e": (0, 14, 0, 20.5),
    "f": (0, 2.5, 0, 9),
    "g": (2.5, 11.5, 9.5, 11.5),
}
_LIT = dict(
    zip(
        "0123456789-?",
        "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g abeg".split(),  # noqa: SIM905
        strict=True,
    )
)
_DIGIT, _COLON = 18, 6
_WIDTH, _ICON_ROOM = 104, 31


class Gauge(QWidget):
    """A small display of an icon and a number, for the mine counter or the timer.

    It paints itself, so a new number causes no new layout.
    """

    def __init__(self, draw: Callable[[QPainter, Palette], None]) -> None:
        super().__init__()
        self.text = ""
        self._draw = draw
        self.setFixedSize(_WIDTH, HEIGHT)

    def show_text(self, text: str) -> None:
        """Show a figure. With no text the gauge is hidden, but keeps its space."""
        if text != self.text:
            self.text = text
            self.setAccessibleDescription(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                (self._paint_segments if current_theme().bevelled else self._paint_figure)(painter)

    def _paint_figure(self, painter: QPainter) -> None:
        theme, font, room = current_theme(), self.font(), QRectF(0, 0, _WIDTH - 9, HEIGHT)
        paint_panel(painter, QRectF(self.rect()), QColor(theme.panel))
        font.setBold(True)
        font.setPixelSize(19)
        painter.setFont(font)
        width = painter.fontMetrics().horizontalAdvance(self.text)
        painter.setPen(QColor(theme.text))
        painter.drawText(
            room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.text
        )
        if width <= room.width() - _ICON_ROOM:  # A long figure needs the picture's room.
            painter.translate(4, 4)
            painter.scale(0.28, 0.28)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            self._draw(painter, theme)

    def _paint_segments(self, painter: QPainter) -> None:
        text = self.text.zfill(3) if self.text != "?" else self.text
        width = sum(_COLON if sign == ":" else _DIGIT for sign in text)
        scale = min((_WIDTH - 12) / width, 1)
        left = max((_WIDTH - width - 12) // 2, 0)
        paint_panel(
            painter, QRectF(left, 0, _WIDTH - 2 * left, HEIGHT), QColor("black"), sunken=True
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(left + 9, 6.5)
        painter.scale(scale, 1)
        lit, unlit = art.pen("#ff2020", 3), art.pen("#3c0000", 3)
        for sign in text:
            if sign == ":":
                painter.setPen(lit)
                painter.drawPoint(0, 7)
                painter.drawPoint(0, 17)
            for name, ends in _SEGMENTS.items() if sign != ":" else ():
                painter.setPen(lit if name in _LIT.get(sign, "") else unlit)
                painter.drawLine(QLineF(*ends))
            painter.translate(_COLON if sign == ":" else _DIGIT, 0)
