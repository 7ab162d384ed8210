"""The one widget that shows every patch: it fits, zooms and scrolls."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollBar, QWidget

from mineswooper.app.panel import MineFieldPanel
from mineswooper.app.settings import PATCH_SIZES
from mineswooper.app.speech import patch_name
from mineswooper.palette import LIGHT, Palette
from mineswooper.qt.layout import BoardLayout
from mineswooper.qt.painting import paint_scene, paint_veil
from mineswooper.qt.tiles import Tiles

SMALLEST_FIT = 24
_SMALLEST_DENSE_FIT = 16
_REPAINT_SINGLY = 24


class Board(QAbstractScrollArea):
    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__()
        self.panel = panel
        self._tiles = Tiles(LIGHT, panel.preferences.patch_size)
        # Made here, because asking Qt for its own has PySide load every widget class: 40 ms.
        self.canvas, self._bars = QWidget(), (QScrollBar(), QScrollBar())
        self._bars[0].setOrientation(Qt.Orientation.Horizontal)
        self.setViewport(self.canvas)
        self.setHorizontalScrollBar(self._bars[0])
        self.setVerticalScrollBar(self._bars[1])
        self._arranged_at = 0.0
        self.setAccessibleDescription("The field. Arrows move, Space probes and F marks.")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def placing(self) -> BoardLayout:
        grid, tile, (width, height) = self.panel.scene.game.grid, self._tiles.size, self._room()
        left = max(width - grid.width * tile, 0) // 2 - self._bars[0].value()
        top = max(height - grid.height * tile, 0) // 2 - self._bars[1].value()
        return BoardLayout(grid, tile, left, top, self.devicePixelRatioF())

    def size_for(self, patch_size: int) -> QSize:
        """Return the room that the whole field takes."""
        grid, ratio = self.panel.scene.game.grid, self.devicePixelRatioF()
        side = round(patch_size * ratio) / ratio
        return QSize(math.ceil(grid.width * side), math.ceil(grid.height * side))

    def fitting_size(self, room: QSize) -> int:
        return math.floor(self._fitting_tile(room) / self.devicePixelRatioF())

    def _fitting_tile(self, room: QSize) -> int:
        """On a dense screen, a patch goes under the usual least if that saves scrolling."""
        grid, ratio = self.panel.scene.game.grid, self.devicePixelRatioF()
        fit = int(min(room.width() / grid.width, room.height() / grid.height) * ratio)
        if fit < max(SMALLEST_FIT, _SMALLEST_DENSE_FIT * ratio):
            return round(SMALLEST_FIT * ratio)
        return min(fit, round(PATCH_SIZES[-1] * ratio))

    def set_theme(self, palette: Palette) -> None:
        self._tiles = Tiles(palette, self._tiles.size)
        self.arrange()

    def arrange(self) -> None:
        """Choose the size of a tile, and keep the middle of the view where it is."""
        panel, ratio, old_tile = self.panel, self.devicePixelRatioF(), self._tiles.size
        grid, tile = panel.scene.game.grid, round(panel.preferences.patch_size * ratio)
        if panel.settings.fit_window:
            tile = self._fitting_tile(self.maximumViewportSize())
            panel.preferences.patch_size = round(tile / ratio)
        self._arranged_at = ratio
        if tile != old_tile:
            self._tiles = Tiles(self._tiles.palette, tile)
        # Measured without the scroll bars, or two of them would keep each other there.
        whole = self.maximumViewportSize()
        fits = (
            grid.width * tile <= whole.width() * ratio
            and grid.height * tile <= whole.height() * ratio
        )
        for bar, patches, room_along in zip(
            self._bars, (grid.width, grid.height), self._room(), strict=True
        ):
            middle = (bar.value() + room_along / 2) * tile / old_tile
            bar.setRange(0, 0 if fits else max(patches * tile - room_along, 0))
            bar.setPageStep(room_along)
            bar.setSingleStep(tile)
            bar.setValue(round(middle - room_along / 2))
        self.canvas.update()

    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        scene = self.panel.scene
        # A screen reader speaks the new name of what has the focus.
        if (name := patch_name(scene, scene.cursor)) != self.accessibleName():
            self.setAccessibleName(name)
        if patches is None or len(patches) > _REPAINT_SINGLY:
            self.canvas.update()
            return
        if scene.cursor_shown and list(patches) == [scene.cursor]:
            self.scroll_to(scene.cursor)
        placing = self.placing
        for patch in patches:
            self.canvas.update(placing.logical_rect(patch).adjusted(-1, -1, 1, 1))

    def scroll_to(self, patch: int) -> None:
        """Bring a patch and its neighbours into view."""
        tile, (row, col) = self._tiles.size, self.panel.scene.game.grid.row_col(patch)
        for bar, index, room in zip(self._bars, (col, row), self._room(), strict=True):
            bar.setValue(min(max(bar.value(), (index + 2) * tile - room), (index - 1) * tile))

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.panel.scene
        if self.devicePixelRatioF() != self._arranged_at:
            self.arrange()  # The window has moved to another screen.
        with QPainter(self.canvas) as painter:
            painter.fillRect(event.rect(), QColor(self._tiles.palette.window))
            paint_scene(painter, scene, self.placing, self._tiles, event.rect())
            if scene.veil:
                paint_veil(painter, scene.veil, self._tiles, self.canvas.rect())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self.devicePixelRatioF() == 1 and not self.panel.scene.veil:
            self.canvas.scroll(dx, dy)  # Moves the pixels, so that only a strip is painted.
        else:
            self.canvas.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _room(self) -> tuple[int, int]:
        ratio, viewport = self.devicePixelRatioF(), self.canvas
        return int(viewport.width() * ratio), int(viewport.height() * ratio)
