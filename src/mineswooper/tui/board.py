"""The board: it draws only the lines in view, and scrolls with the cursor."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from mineswooper.app.note import Highlight, Sign
from mineswooper.app.panel import MineFieldPanel
from mineswooper.gestures import Button
from mineswooper.palette import DARK
from mineswooper.tui.cells import WIDTH, cell

_BUTTONS = {1: Button.LEFT, 2: Button.MIDDLE, 3: Button.RIGHT}
_REPAINT_SINGLY = 12


class BoardView(Widget):
    ALLOW_SELECT = False

    def __init__(self, panel: MineFieldPanel) -> None:
        super().__init__()
        self.palette = DARK
        self._panel = panel
        self._scene = panel.scene
        self._first_row = self._first_col = 0

    def repaint_patches(self, patches: Sequence[int] | None) -> None:
        if self.bring_into_view(self._scene.cursor, margin=int(self._scene.cursor_shown)):
            return
        if patches is None or len(patches) > _REPAINT_SINGLY:
            self.refresh()
            return
        top = self._origin()[0]
        rows = {self._scene.game.grid.row_col(patch)[0] + top for patch in patches}
        self.refresh(*(Region(0, row, self.size.width, 1) for row in rows))

    def bring_into_view(self, patch: int, margin: int = 1) -> bool:
        """Scroll to a patch, and return whether that moved the board."""
        grid, (row, col) = self._scene.game.grid, self._scene.game.grid.row_col(patch)
        before = self._first_row, self._first_col
        self._first_row = _scrolled(self._first_row, row, self.size.height, grid.height, margin)
        self._first_col = _scrolled(
            self._first_col, col, self.size.width // WIDTH, grid.width, margin
        )
        if moved := before != (self._first_row, self._first_col):
            self.refresh()
        return moved

    def render_line(self, y: int) -> Strip:
        scene, grid, width = self._scene, self._scene.game.grid, self.size.width
        ground = Style(color=self.palette.text, bgcolor=self.palette.window)
        if scene.veil:
            text = scene.veil if y == min(self.size.height, grid.height) // 2 else ""
            return Strip([Segment(text.center(width), ground)], width)
        top, left = self._origin()
        if not 0 <= y - top < grid.height:
            return Strip.blank(width, ground)
        first = (y - top) * grid.width + self._first_col
        count = min(grid.width - self._first_col, width // WIDTH)
        faces = scene.faces(slice(first, first + count))
        cells = [self._cell(patch, face) for patch, face in enumerate(faces, first)]
        before = max(left, 0)
        pads = [
            Segment(" " * length, ground) for length in (before, width - before - WIDTH * count)
        ]
        return Strip([pads[0], *cells, pads[1]], width).simplify()

    def on_resize(self) -> None:
        self.bring_into_view(self._scene.cursor)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if button := _BUTTONS.get(event.button):
            self.capture_mouse()
            self._panel.controller.press(button, self._patch_under(event), shift=event.shift)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if button := _BUTTONS.get(event.button):
            self._panel.controller.release(button, self._patch_under(event))
        if not self._panel.controller.holding:
            self.release_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._panel.controller.point_at(self._patch_under(event))

    def on_mouse_scroll_down(self) -> None:
        self._panel.controller.move_cursor(3, 0)

    def on_mouse_scroll_up(self) -> None:
        self._panel.controller.move_cursor(-3, 0)

    def _cell(self, patch: int, face: int) -> Segment:
        scene = self._scene
        highlight = (
            Highlight(Sign.TARGET) if patch == scene.start_patch else scene.highlights.get(patch)
        )
        at_cursor = patch == scene.cursor and scene.cursor_shown
        square = "odd" if sum(scene.game.grid.row_col(patch)) % 2 else "even"
        state = "pressed" if patch in scene.pressed else "cursor" if at_cursor else square
        return cell(face, self.palette, highlight, state)

    def _origin(self) -> tuple[int, int]:
        """Return the line and the column at which the field's first patch would be."""
        spare = max(self.size.width - WIDTH * self._scene.game.grid.width, 0)
        return -self._first_row, spare // 2 - WIDTH * self._first_col

    def _patch_under(self, event: events.MouseEvent) -> int | None:
        (top, left), grid = self._origin(), self._scene.game.grid
        row, col = event.y - top, (event.x - left) // WIDTH
        inside = (
            self.size.contains(event.x, event.y)
            and 0 <= row < grid.height
            and 0 <= col < grid.width
        )
        return grid.patch_at(row, col) if inside else None


def _scrolled(first: int, wanted: int, room: int, length: int, margin: int) -> int:
    margin = min(margin, (room - 1) // 2)
    first = min(max(first, wanted + margin + 1 - room), wanted - margin)
    return max(min(first, length - room), 0)
