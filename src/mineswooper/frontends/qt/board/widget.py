"""The one widget that shows every patch: it fits, zooms and scrolls."""

from __future__ import annotations

import sys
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
from mineswooper.pictures.tiling import Point

if TYPE_CHECKING:
    from mineswooper.frontends.qt.board.animations import Motion

_FIRST_SIZE = 24
_REPAINT_SINGLY = 24
_LEAST_HEXAGON = _LEAST_FRAMING = 8
_MARGINS = 3  # In patches: the outermost that a step points at, and their neighbours.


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
        self._pointed_at: list[Point] = []
        self._before_steps: tuple[int, ...] | None = None
        """Where the scroll bars were before an explanation moved them."""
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

    def _framing_tile(self) -> int:
        """Return the largest tile at which all that a step points at is in view."""
        spans = (max(axis) - min(axis) + _MARGINS for axis in zip(*self._pointed_at, strict=True))
        lengths = map(min, spans, self.mirror.board.tiling.extent)
        tiles = (int(room / length) for room, length in zip(self._room(), lengths, strict=False))
        return max(min(tiles, default=sys.maxsize), _LEAST_FRAMING)

    def _frame(self, board: BoardView) -> None:
        """Zoom and scroll to what a step points at, and put the view back after the last step."""
        patches = (p for each in board.highlights if not each.aside for p in each.patches)
        self._pointed_at = list(map(board.tiling.centre, patches))
        if self._before_steps is None:
            self._before_steps = tuple(bar.value() for bar in self._bars)
        tile_before = self._tiles.size
        self.arrange()
        if self._pointed_at:
            self._scroll_to_spots(self._pointed_at)
        elif not (board.highlights or board.has_card):
            if board.changed == ():
                for bar, value in zip(self._bars, self._before_steps, strict=True):
                    bar.setValue(value)
            elif tile_before != self._tiles.size:
                self.scroll_to(board.cursor)  # A move ended the steps, and play goes on there.
            self._before_steps = None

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
        tile = min(tile, self._framing_tile())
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
        if board.highlights != old.highlights or (
            self._before_steps and not board.has_card and old.has_card
        ):
            self._frame(board)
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
        self._scroll_to_spots([self.mirror.board.tiling.centre(patch)])

    def _scroll_to_spots(self, spots: list[Point]) -> None:
        tile = self._tiles.size
        for bar, axis, room in zip(self._bars, zip(*spots, strict=True), self._room(), strict=True):
            least, most = (max(axis) + 1.5) * tile - room, (min(axis) - 1.5) * tile
            bar.setValue(round(min(max(bar.value(), least), most)))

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
