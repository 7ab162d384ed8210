"""Drawing the part of the board that is in view."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion, QTransform

from mineswooper.frontends.mirror import Mirror
from mineswooper.frontends.qt.board.geometry import Placing
from mineswooper.frontends.qt.board.highlights import draw_graphics
from mineswooper.frontends.qt.board.tiles import Tiles
from mineswooper.frontends.qt.look import hexagons
from mineswooper.pictures.graphics import graphics_of, pointer_graphics
from mineswooper.pictures.tiling import FAINT

_DIMMING = 0.52
_MOST_DRAWN_UNSEEN = 200


def paint_board(
    painter: QPainter, mirror: Mirror, placing: Placing, tileset: Tiles, area: QRect
) -> None:
    rows, cols = placing.within(area)
    if not (rows and cols):
        return
    painter.save()
    _use_device_pixels(painter, placing.ratio)
    width, tiling = placing.width, placing.tiling
    if tiling.is_hex:
        for patch in (row * width + col for row in rows for col in cols):
            painter.drawImage(placing.corner(patch), tileset.face(mirror.looks[patch]))
    else:
        for col in cols:
            faces = mirror.looks[rows.start * width + col : rows.stop * width : width]
            painter.drawImage(placing.corner(rows.start * width + col), tileset.column(faces))
    for patch, picture in _overlays(mirror, tileset):
        painter.drawImage(placing.corner(patch), picture)
    if mirror.board.highlights or mirror.board.pointer or tiling.rim:
        in_sight = {p for p in mirror.signs if p // width in rows and p % width in cols}
        for is_whole in [False] * tiling.rim + [True] * mirror.board.dimmed:
            _paint_haze(painter, mirror, placing, tileset, (rows, cols), is_whole=is_whole)
        _paint_shapes(painter, mirror, placing, in_sight)
    painter.restore()


def _paint_haze(
    painter: QPainter,
    mirror: Mirror,
    placing: Placing,
    tileset: Tiles,
    part: tuple[range, range],
    *,
    is_whole: bool,
) -> None:
    """Fade the repeated border of a wrapped field or, with `is_whole`, the whole board.

    Highlighted patches are not faded.
    """
    tiling, side, (rows, cols) = placing.tiling, placing.tile, part
    painter.save()
    painter.setOpacity(_DIMMING if is_whole else 1 - FAINT)
    if tiling.is_hex:
        haze = tileset.picture(hexagons.haze, tileset.palette.window)
        for patch in (row * tiling.width + col for row in rows for col in cols):
            if (is_whole or tiling.is_on_rim(patch)) and patch not in mirror.signs:
                painter.drawImage(placing.corner(patch), haze)
    else:
        painter.translate(placing.left, placing.top)
        dim = QRegion(cols.start * side, rows.start * side, len(cols) * side, len(rows) * side)
        if not is_whole:
            dim -= QRegion(side, side, (tiling.width - 2) * side, (tiling.height - 2) * side)
        for row, col in (divmod(patch, tiling.width) for patch in mirror.signs):
            if row in rows and col in cols:
                dim -= QRegion(col * side, row * side, side, side)
        painter.setClipRegion(dim, Qt.ClipOperation.IntersectClip)
        painter.fillRect(dim.boundingRect(), QColor(tileset.palette.window))
    painter.restore()


def _paint_shapes(painter: QPainter, mirror: Mirror, placing: Placing, in_sight: set[int]) -> None:
    painter.translate(placing.left, placing.top)
    # A sign that covers much of a huge field is drawn only where it can be seen.
    highlights = (
        highlight._replace(patches=tuple(in_sight.intersection(highlight.patches)))
        if len(highlight.patches) > _MOST_DRAWN_UNSEEN
        else highlight
        for highlight in mirror.board.highlights
    )
    marks = graphics_of(
        (highlight for highlight in highlights if highlight.patches), placing.tiling
    )
    draw_graphics(painter, [*marks, *pointer_graphics(mirror.board.pointer)], placing.tile)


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
    overlays = [
        (patch, tileset.picture(tileset.body.flat, palette, palette.pressed))
        for patch in board.pressed
    ]
    if board.cursor_shown:
        overlays.append((board.cursor, tileset.picture(tileset.body.ring, palette.accent)))
    return overlays


def _use_device_pixels(painter: QPainter, ratio: float) -> None:
    """Make the painter draw in whole device pixels.

    At 150% scaling a widget may begin between two pixels, which would blur every tile.
    """
    device = painter.deviceTransform()
    right, down = round(device.dx()) - device.dx(), round(device.dy()) - device.dy()
    painter.setWorldTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, right / ratio, down / ratio))
