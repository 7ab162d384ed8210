"""Drawing the part of a scene that is in view."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from mineswooper.app.note import Highlight, Sign
from mineswooper.app.scene import Scene
from mineswooper.engine.states import Face
from mineswooper.qt import art, tiles
from mineswooper.qt.highlights import draw_highlight
from mineswooper.qt.layout import BoardLayout
from mineswooper.qt.tiles import Tiles


def paint_scene(
    painter: QPainter, scene: Scene, layout: BoardLayout, tileset: Tiles, area: QRect
) -> None:
    rows, cols = layout.within(area)
    if not (rows and cols):
        return
    painter.save()
    _use_device_pixels(painter, layout.ratio)
    width = layout.grid.width
    for col in cols:
        faces = scene.faces(slice(rows.start * width + col, rows.stop * width, width))
        painter.drawImage(layout.corner(rows.start, col), tileset.column(faces))
    for patch, picture in _overlays(scene, tileset):
        painter.drawImage(layout.corner(*layout.grid.row_col(patch)), picture)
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


def _overlays(scene: Scene, tileset: Tiles) -> list[tuple[int, QImage]]:
    if scene.veil:
        return []
    palette = tileset.palette
    overlays = [(patch, tileset.picture(tiles.pressed, palette)) for patch in scene.pressed]
    highlights = dict(scene.highlights)
    if scene.start_patch is not None and scene.face(scene.start_patch) != Face.FLAG:
        highlights[scene.start_patch] = Highlight(Sign.TARGET)
    for patch, highlight in highlights.items():
        plain = scene.face(patch) == Face.COVERED
        overlays.append((patch, tileset.picture(draw_highlight, highlight, palette, plain)))
    if scene.cursor_shown:
        overlays.append((scene.cursor, tileset.picture(art.ring, palette.accent)))
    return overlays


def _use_device_pixels(painter: QPainter, ratio: float) -> None:
    """At 150% a widget may begin between two pixels, which would blur every tile."""
    device = painter.deviceTransform()
    right, down = round(device.dx()) - device.dx(), round(device.dy()) - device.dy()
    painter.setWorldTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, right / ratio, down / ratio))
