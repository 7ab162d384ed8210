"""Draws the highlights of hints and explanations over the board, with a `QPainter`."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mineswooper.frontends.qt.look import art
from mineswooper.pictures.graphics import Graphic, Polygon, Rectangle, Stroke, Words


def draw_graphics(painter: QPainter, graphics: Iterable[Graphic], side: float) -> None:
    """Paint lines, shapes and text whose coordinates are in patch widths.

    `side` is the width of a patch in the painter's units.
    """
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for graphic in graphics:
        if isinstance(graphic, Words):
            font = painter.font()
            font.setPixelSize(max(round(graphic.size * side), 1))
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(graphic.colour))
            around = QRectF(-2 * side, -side, 4 * side, 2 * side).translated(
                QPointF(*graphic.centre) * side
            )
            painter.drawText(around, Qt.AlignmentFlag.AlignCenter, graphic.text)
        elif isinstance(graphic, Stroke):
            painter.setPen(_pen(graphic.colour, graphic, side))
            painter.drawPolyline([QPointF(*point) * side for point in graphic.points])
        else:
            fill = QColor(graphic.fill or "transparent")
            fill.setAlphaF(graphic.opacity if graphic.fill else 0)
            painter.setBrush(fill)
            painter.setPen(_pen(graphic.edge or "transparent", graphic, side))
            if isinstance(graphic, Polygon):
                painter.drawPolygon([QPointF(*point) * side for point in graphic.points])
                continue
            left, top, width, height, radius = (length * side for length in graphic[:5])
            painter.drawRoundedRect(QRectF(left, top, width, height), radius, radius)


def _pen(colour: str, graphic: Rectangle | Stroke | Polygon, side: float) -> QPen:
    pen = art.pen(colour, graphic.thickness * side)
    if graphic.dashed:
        pen.setDashPattern([0.12 / graphic.thickness, 0.13 / graphic.thickness])
    return pen
