"""The artwork, as vectors. Each picture fills a square of 100 units."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from mineswooper.pictures.palette import LIGHT, Palette

SIDE = 100


def render(size: int, draw: Callable[[QPainter], None], background: str | None = None) -> QImage:
    """Draw a picture `size` device pixels wide."""
    opaque = background is not None
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(size, size, kind)
    image.fill(QColor(background or "transparent"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(size / SIDE, size / SIDE)
        draw(painter)
    return image


def pen(colour: str, width: float) -> QPen:
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


def raised(painter: QPainter, palette: Palette, colour: str | None = None) -> None:
    """A covered patch, in the theme's colour or another."""
    top = QColor(colour or palette.covered)
    light = top.lighter(106) if colour else QColor(palette.covered_light)
    shade = top.darker(140) if colour else QColor(palette.covered_shade)
    if palette.bevelled:
        rim = _whole_pixels(painter, 11)
        painter.fillRect(0, 0, SIDE, SIDE, shade)
        _polygon(painter, light, (0, 0), (SIDE, 0), (0, SIDE))
        painter.fillRect(QRectF(rim, rim, SIDE - 2 * rim, SIDE - 2 * rim), top)
        return
    gradient = QLinearGradient(0, 0, 0, SIDE)
    gradient.setColorAt(0, light)
    gradient.setColorAt(1, top)
    body = _body(painter)
    painter.setBrush(shade)
    painter.drawRoundedRect(body, 13, 13)
    painter.setBrush(gradient)
    painter.drawRoundedRect(body.adjusted(0, 0, 0, -_whole_pixels(painter, 6)), 13, 13)


def flat(painter: QPainter, palette: Palette, colour: str) -> None:
    """An open or pressed patch."""
    if palette.bevelled:
        line = _whole_pixels(painter, 4)
        painter.fillRect(0, 0, SIDE, SIDE, QColor(palette.covered_shade))
        painter.fillRect(QRectF(line, line, SIDE, SIDE), QColor(colour))
    else:
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(_body(painter), 9, 9)


def lettering(painter: QPainter, text: str, colour: str, height: float = 50) -> None:
    """Text centred by its outline, since a font's own metrics would put digits off centre."""
    font = QFont()
    font.setPixelSize(64)
    font.setBold(True)
    path, digit = QPainterPath(), QPainterPath()
    path.addText(0, 0, font, text)
    digit.addText(0, 0, font, "8")
    box = path.boundingRect()
    if box.isEmpty():
        return
    scale = min(height / digit.boundingRect().height(), 78 / box.width())
    painter.save()
    painter.translate(SIDE / 2, SIDE / 2)
    painter.scale(scale, scale)
    painter.translate(-box.center())
    painter.fillPath(path, QColor(colour))
    painter.restore()


def flag(painter: QPainter, palette: Palette) -> None:
    painter.setPen(pen(palette.flag, 5))
    _polygon(painter, QColor(palette.flag), (41, 21), (75, 35), (41, 50))
    painter.setPen(pen(palette.pole, 7))
    painter.drawLine(38, 19, 38, 72)
    painter.drawLine(27, 74, 55, 74)


def mine(painter: QPainter, colour: str, glint: str) -> None:
    centre = QPointF(50, 50)
    painter.setPen(pen(colour, 8))
    for spike in range(4):
        angle = spike * math.pi / 4
        reach = QPointF(math.cos(angle), math.sin(angle)) * 30
        painter.drawLine(QLineF(centre - reach, centre + reach))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, 23, 23)
    painter.setBrush(QColor(glint))
    painter.drawEllipse(QPointF(42, 42), 6, 6)


def cross(painter: QPainter, colour: str, reach: int = 19, width: int = 12) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(50 - reach, 48 - reach, 50 + reach, 48 + reach)
    painter.drawLine(50 - reach, 48 + reach, 50 + reach, 48 - reach)


def tick(painter: QPainter, colour: str) -> None:
    painter.setPen(pen(colour, 11))
    painter.drawPolyline([QPointF(29, 50), QPointF(44, 65), QPointF(72, 32)])


def ring(painter: QPainter, colour: str, *, dashed: bool = False) -> None:
    """An outline around a patch."""
    outline = pen(colour, 9)
    if dashed:
        outline.setDashPattern([1.2, 1.8])
    painter.setPen(outline)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(6, 6, 88, 88), 11, 11)


def clock(painter: QPainter, colour: str) -> None:
    painter.setPen(pen(colour, 7))
    painter.drawEllipse(QPointF(50, 52), 27, 27)
    painter.drawPolyline([QPointF(50, 37), QPointF(50, 53), QPointF(61, 59)])
    painter.drawLine(42, 15, 58, 15)


def smiley(painter: QPainter, mood: str) -> None:
    """The face on the Reset button: `playing`, `tense`, `won` or `lost`."""
    ink = "#3d2c00"
    painter.setPen(pen("#d99a00", 4))
    painter.setBrush(QColor("#ffd23f"))
    painter.drawEllipse(QPointF(50, 50), 46, 46)
    for x in (34, 66):
        if mood == "lost":
            painter.setPen(pen(ink, 6))
            painter.drawLines([QLineF(x - 7, 32, x + 7, 46), QLineF(x - 7, 46, x + 7, 32)])
        else:
            painter.setPen(pen(ink, 24 if mood == "won" else 13))
            painter.drawPoint(x, 40)
    painter.setPen(pen(ink, 6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mood == "won":
        painter.drawLine(12, 33, 88, 33)
    if mood == "tense":
        painter.drawEllipse(QPointF(50, 68), 8, 9)
    elif mood == "lost":
        painter.drawArc(QRectF(31, 63, 38, 28), 30 * 16, 120 * 16)
    else:
        painter.drawArc(QRectF(27, 36, 46, 40), 210 * 16, 120 * 16)


def icon(painter: QPainter) -> None:
    raised(painter, LIGHT, "#3f6fd8")
    painter.translate(-8, -11)
    painter.scale(1.16, 1.16)
    mine(painter, "#ffffff", "#3f6fd8")


def _polygon(painter: QPainter, colour: QColor, *points: tuple[float, float]) -> None:
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))


def _whole_pixels(painter: QPainter, units: float) -> float:
    """Round a length to device pixels, so that a straight edge is never blurred."""
    scale = painter.transform().m11()
    return max(1, round(units * scale)) / scale


def _body(painter: QPainter) -> QRectF:
    gap = _whole_pixels(painter, 2.5)
    return QRectF(gap, gap, SIDE - 2 * gap, SIDE - 2 * gap)
