"""Drawing the part of the board that is in view."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from mineswooper.app.view import Face
from mineswooper.frontends.mirror import Mirror
from mineswooper.frontends.qt import art, tiles
from mineswooper.frontends.qt.highlights import draw_highlight
from mineswooper.frontends.qt.placing import Placing
from mineswooper.frontends.qt.tiles import Tiles


def paint_board(
    painter: QPainter, mirror: Mirror, placing: Placing, tileset: Tiles, area: QRect
) -> None:
    rows, cols = placing.within(area)
    if not (rows and cols):
        return
    painter.save()
    _use_device_pixels(painter, placing.ratio)
    width = placing.width
    for col in cols:
        faces = mirror.looks[rows.start * width + col : rows.stop * width : width]
        painter.drawImage(placing.corner(rows.start, col), tileset.column(faces))
    for patch, picture in _overlays(mirror, tileset):
        painter.drawImage(placing.corner(*divmod(patch, width)), picture)
    painter.restore()


def paint_veil(painter: QPainter, text: str, tileset: Tiles, viewport: QRect) -> None:
    haze = QColor(tileset.palette.window)
    haze.setAlphaF(0.8)
    painter.fillRect(viewport, haze)
    font = painter.font()
    font.setPixelSize(22)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(QColor(tileset.palette.text))
    painter.drawText(viewport, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def _overlays(mirror: Mirror, tileset: Tiles) -> list[tuple[int, QImage]]:
    board, palette = mirror.board, tileset.palette
    if board.veil:
        return []
    overlays = [(patch, tileset.picture(tiles.pressed, palette)) for patch in board.pressed]
    for patch, sign, label in board.signs:
        plain = mirror.looks[patch] == Face.COVERED
        overlays.append((patch, tileset.picture(draw_highlight, sign, label, palette, plain)))
    if board.cursor_shown:
        overlays.append((board.cursor, tileset.picture(art.ring, palette.accent)))
    return overlays


def _use_device_pixels(painter: QPainter, ratio: float) -> None:
    """At 150% a widget may begin between two pixels, which would blur every tile."""
    device = painter.deviceTransform()
    right, down = round(device.dx()) - device.dx(), round(device.dy()) - device.dy()
    painter.setWorldTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, right / ratio, down / ratio))
