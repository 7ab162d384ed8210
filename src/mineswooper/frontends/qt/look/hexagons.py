"""Paints the backgrounds of hexagonal patches, as `art` does for square ones.

A hexagon's tips touch the picture's top and bottom.
"""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from mineswooper.frontends.qt.look.art import SIDE, pen
from mineswooper.pictures.palette import Palette
from mineswooper.pictures.tiling import HEX_HEIGHT, HEXAGON

_ROUNDING = 10


def raised(painter: QPainter, palette: Palette, colour: str | None = None) -> None:
    top = QColor(colour or palette.covered)
    gradient = QLinearGradient(0, 0, 0, SIDE)
    gradient.setColorAt(0, top.lighter(106) if colour else QColor(palette.covered_light))
    gradient.setColorAt(1, top)
    _body(painter, QBrush(top.darker(140) if colour else QColor(palette.covered_shade)), 0.95)
    _body(painter, QBrush(gradient), 0.9, lift=2.5)


def flat(painter: QPainter, palette: Palette, colour: str) -> None:
    if palette.bevelled:
        _body(painter, QBrush(QColor(palette.covered_shade)), 1)
    _body(painter, QBrush(QColor(colour)), 0.95)


def ring(painter: QPainter, colour: str) -> None:
    painter.setPen(pen(colour, 8))
    painter.drawPolygon(_corners(0.88))


def haze(painter: QPainter, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon(_corners(1))


def _body(painter: QPainter, brush: QBrush, size: float, lift: float = 0) -> None:
    outline = pen("black", _ROUNDING)
    outline.setBrush(brush)
    painter.setPen(outline)
    painter.setBrush(brush)
    painter.drawPolygon(_corners(size - _ROUNDING * HEX_HEIGHT / SIDE, lift))
    painter.setPen(Qt.PenStyle.NoPen)


def _corners(size: float, lift: float = 0) -> list[QPointF]:
    middle = QPointF(SIDE / 2, SIDE / 2 - lift)
    return [middle + QPointF(*corner) * (size * SIDE / HEX_HEIGHT) for corner in HEXAGON]
