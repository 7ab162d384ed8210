"""Draws patches, flags, mines and other artwork with a `QPainter`.

Each picture fills a square of 100 units.
"""

import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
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

from mineswooper.pictures.artwork import DRAWINGS, TILE
from mineswooper.pictures.palette import LIGHT, Palette

SIDE = 100


def render(size: int, paint: Callable[[QPainter], None], background: str | None = None) -> QImage:
    """Return a square image, `size` device pixels wide, on which `paint` has drawn in a space of
    100 units.
    """
    opaque = background is not None
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(size, size, kind)
    image.fill(QColor(background or "transparent"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(size / SIDE, size / SIDE)
        paint(painter)
    return image


def pen(colour: str, width: float) -> QPen:
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


def raised(painter: QPainter, palette: Palette, colour: str | None = None) -> None:
    """Paint the raised background of a covered patch, in `colour` or else the theme's colour."""
    top = QColor(colour or palette.covered)
    light = top.lighter(round(100 * TILE.lighter)) if colour else QColor(palette.covered_light)
    shade = top.darker(round(100 / TILE.darker)) if colour else QColor(palette.covered_shade)
    if palette.bevelled:
        rim = _whole_pixels(painter, TILE.bevel)
        painter.fillRect(0, 0, SIDE, SIDE, shade)
        _polygon(painter, light, (0, 0), (SIDE, 0), (0, SIDE))
        painter.fillRect(QRectF(rim, rim, SIDE - 2 * rim, SIDE - 2 * rim), top)
        return
    gradient = QLinearGradient(0, 0, 0, SIDE)
    gradient.setColorAt(0, light)
    gradient.setColorAt(1, top)
    body = _body(painter)
    painter.setBrush(shade)
    painter.drawRoundedRect(body, TILE.raised_radius, TILE.raised_radius)
    painter.setBrush(gradient)
    top_face = body.adjusted(0, 0, 0, -_whole_pixels(painter, TILE.shadow))
    painter.drawRoundedRect(top_face, TILE.raised_radius, TILE.raised_radius)


def flat(painter: QPainter, palette: Palette, colour: str) -> None:
    """Paint the flat background of an open or pressed patch."""
    if palette.bevelled:
        line = _whole_pixels(painter, TILE.grid_line)
        painter.fillRect(0, 0, SIDE, SIDE, QColor(palette.covered_shade))
        painter.fillRect(QRectF(line, line, SIDE, SIDE), QColor(colour))
    else:
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(_body(painter), TILE.flat_radius, TILE.flat_radius)


def lettering(painter: QPainter, text: str, colour: str, height: float = 50) -> None:
    """Paint text in the middle of the picture.

    It is centred by its outline, since the font's metrics would put digits off centre.
    """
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


def draw(painter: QPainter, name: str, first: str = "", second: str = "") -> None:
    """Paint the named picture from `DRAWINGS`, with `first` and `second` as its two variable
    colours.
    """
    colours = {"first": first, "second": second}
    for outline, stroke, width, fill in DRAWINGS[name]:
        if fill:
            painter.fillPath(path_of(outline), QColor(colours.get(fill, fill)))
        if stroke:
            painter.strokePath(path_of(outline), pen(colours.get(stroke, stroke), width))


@cache
def path_of(outline: str) -> QPainterPath:
    """Parse SVG path data into a `QPainterPath`.

    It handles only absolute M, L, H, V, Q, C and Z, and avoids Qt's SVG module, which would slow
    the launch.
    """
    path = QPainterPath()
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", outline):
        numbers, here = list(map(float, text.split())), path.currentPosition()
        match command:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "H":
                path.lineTo(numbers[0], here.y())
            case "V":
                path.lineTo(here.x(), numbers[0])
            case "Q":
                path.quadTo(*numbers)
            case "C":
                path.cubicTo(*numbers)
            case _:
                path.closeSubpath()
    return path


def flag(painter: QPainter, palette: Palette) -> None:
    draw(painter, "flag", palette.flag, palette.pole)


def ring(painter: QPainter, colour: str) -> None:
    draw(painter, "ring", colour)


def icon(painter: QPainter) -> None:
    raised(painter, LIGHT, "#3f6fd8")
    painter.translate(-8, -11)
    painter.scale(1.16, 1.16)
    draw(painter, "mine", "#ffffff", "#3f6fd8")


def _polygon(painter: QPainter, colour: QColor, *points: tuple[float, float]) -> None:
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))


def _whole_pixels(painter: QPainter, units: float) -> float:
    """Round a length to device pixels, so that a straight edge is never blurred."""
    scale = painter.transform().m11()
    return max(1, round(units * scale)) / scale


def _body(painter: QPainter) -> QRectF:
    gap = _whole_pixels(painter, TILE.gap)
    return QRectF(gap, gap, SIDE - 2 * gap, SIDE - 2 * gap)
