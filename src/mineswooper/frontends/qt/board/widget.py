"""The one widget that shows every patch: it fits, zooms and scrolls."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollBar, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import PATCH_SIZES, BoardView, Face, Style
from mineswooper.frontends.mirror import Mirror
from mineswooper.frontends.qt.board.geometry import Placing
from mineswooper.frontends.qt.board.painter import paint_board, paint_veil
from mineswooper.frontends.qt.board.tiles import Tiles
from mineswooper.pictures.palette import LIGHT, Palette

if TYPE_CHECKING:
    from mineswooper.frontends.qt.board.animations import Motion

_FIRST_SIZE = 24
_REPAINT_SINGLY = 24
_LEAST_HEXAGON = 8


class BoardArea(QAbstractScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.mirror = session, Mirror()
        self.look = Style("", _FIRST_SIZE, fit_window=True)
        self._tiles = Tiles(LIGHT, _FIRST_SIZE)
        # Made here, because asking Qt for its own has PySide load every widget class: 40 ms.
        self.canvas, self._bars = QWidget(), (QScrollBar(), QScrollBar())
        self._bars[0].setOrientation(Qt.Orientation.Horizontal)
        self.setViewport(self.canvas)
        self.setHorizontalScrollBar(self._bars[0])
        self.setVerticalScrollBar(self._bars[1])
        self._arranged_at = 0.0
        self.motion: Motion | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def placing(self) -> Placing:
        tiling, tile = self.mirror.board.tiling, self._tiles.size
        left, top = (
            max(room - ceil(length * tile), 0) // 2 - bar.value()
            for room, length, bar in zip(self._room(), tiling.extent, self._bars, strict=True)
        )
        return Placing(tiling, tile, left, top, self.devicePixelRatioF())

    @property
    def patch_size(self) -> int:
        return round(self._tiles.size / self.devicePixelRatioF())

    def _fitting_tile(self, room: QSize) -> int:
        tiling, ratio = self.mirror.board.tiling, self.devicePixelRatioF()
        fit = int(min(room.width() / tiling.extent[0], room.height() / tiling.extent[1]) * ratio)
        return min(max(fit, _LEAST_HEXAGON if tiling.is_hex else 1), round(PATCH_SIZES[-1] * ratio))

    def set_theme(self, palette: Palette) -> None:
        self._tiles = Tiles(palette, self._tiles.size, self._tiles.is_hex)
        self.arrange()

    def arrange(self) -> None:
        """Choose the size of a tile, and keep the middle of the view where it is."""
        ratio, old_tile, old = self.devicePixelRatioF(), self._tiles.size, self.placing
        grid, tile = self.mirror.board, round(self.look.patch_size * ratio)
        if self.look.fit_window or grid[:2] != self.look.field:
            tile = self._fitting_tile(self.maximumViewportSize())
        self.session.fitted(round(tile / ratio))
        self._arranged_at = ratio
        if (tile, grid.tiling.is_hex) != (old_tile, self._tiles.is_hex):
            self._tiles = Tiles(self._tiles.palette, tile, grid.tiling.is_hex)
        # Measured without the scroll bars, or two of them would keep each other there.
        whole = self.maximumViewportSize()
        lengths = [ceil(length * tile) for length in grid.tiling.extent]
        fits = lengths[0] <= whole.width() * ratio and lengths[1] <= whole.height() * ratio
        for bar, length, room_along, edge in zip(
            self._bars, lengths, self._room(), (old.left, old.top), strict=True
        ):
            middle = (room_along / 2 - edge) * tile / old_tile
            bar.setRange(0, 0 if fits else max(length - room_along, 0))
            bar.setPageStep(room_along)
            bar.setSingleStep(tile)
            bar.setValue(round(middle - room_along / 2))
        self.canvas.update()

    def show_board(self, board: BoardView) -> None:
        old = self.mirror.board
        stale = self.mirror.follow(board)
        if board.tiling.extent != old.tiling.extent:
            self.arrange()
        if board.spoken != old.spoken:  # A screen reader speaks the new name of what has the focus.
            self.setAccessibleName(board.spoken)
        if board.cursor_shown and (board.cursor != old.cursor or not old.cursor_shown):
            self.scroll_to(board.cursor)
        if board.highlights and board.highlights != old.highlights:
            self.scroll_to(board.highlights[-1].patches[0])
        if self.motion is not None and (board.changed != () or board.pressed):
            self.motion.stop()
        if stale is None:
            self.canvas.update()
        elif len(stale) > _REPAINT_SINGLY:
            self.canvas.update(self.placing.around(stale).adjusted(-1, -1, 1, 1))
        elif stale:
            placing = self.placing
            for patch in stale:
                self.canvas.update(placing.logical_rect(patch).adjusted(-1, -1, 1, 1))

    def prepare_tiles(self) -> None:
        """Draw and cache the common patch images in advance, so that no click waits for one."""
        if not self._tiles.is_hex:
            self._tiles.column(bytearray(range(Face.FLAG + 1)))

    def flourish(self, board: BoardView, mood: str) -> None:
        if self.motion is not None and self.look.animations:
            self.motion.moved(board, mood, lambda: self.placing)

    def scroll_to(self, patch: int) -> None:
        """Bring a patch and its neighbours into view."""
        tile, centre = self._tiles.size, self.mirror.board.tiling.centre(patch)
        for bar, at, room in zip(self._bars, centre, self._room(), strict=True):
            bar.setValue(round(min(max(bar.value(), (at + 1.5) * tile - room), (at - 1.5) * tile)))

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self.mirror.board
        if self.devicePixelRatioF() != self._arranged_at:
            self.arrange()  # The window has moved to another screen.
        with QPainter(self.canvas) as painter:
            painter.fillRect(event.rect(), QColor(self._tiles.palette.window))
            paint_board(painter, self.mirror, self.placing, self._tiles, event.rect())
            if self.motion is not None:
                self.motion.paint(painter)
            if board.veil:
                paint_veil(painter, board.veil, self._tiles, self.canvas.rect())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self.devicePixelRatioF() == 1 and not self.mirror.board.veil:
            self.canvas.scroll(dx, dy)  # Moves the pixels, so that only a strip is painted.
        else:
            self.canvas.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _room(self) -> tuple[int, int]:
        ratio, viewport = self.devicePixelRatioF(), self.canvas
        return int(viewport.width() * ratio), int(viewport.height() * ratio)
