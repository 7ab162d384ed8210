"""The board: it draws only the lines in view, and scrolls with the cursor."""

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from mineswooper.app.session import Session
from mineswooper.app.view import Board
from mineswooper.frontends.mirror import Mirror
from mineswooper.frontends.terminal.cells import WIDTH, cell
from mineswooper.pictures.palette import DARK

_BUTTONS = {1: "left", 2: "middle", 3: "right"}
_REPAINT_SINGLY = 12


class BoardView(Widget):
    ALLOW_SELECT = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.palette = DARK
        self._session, self._mirror = session, Mirror()
        self._first_row = self._first_col = 0

    def show_board(self, board: Board) -> None:
        old, patches = self._mirror.board, self._mirror.follow(board)
        if board.shapes and board.shapes != old.shapes:
            self.call_after_refresh(self.bring_into_view, board.shapes[-1].patches[0])
        moved = patches is None or board.cursor != old.cursor
        if moved and self.bring_into_view(board.cursor, margin=int(board.cursor_shown)):
            return
        if patches is None or len(patches) > _REPAINT_SINGLY:
            self.refresh()
            return
        top = self._origin()[0]
        rows = {patch // board.width + top for patch in patches}
        if rows:
            self.refresh(*(Region(0, row, self.size.width, 1) for row in rows))

    def bring_into_view(self, patch: int, margin: int = 1) -> bool:
        """Scroll to a patch, and return whether that moved the board."""
        grid, (row, col) = self._mirror.board, divmod(patch, self._mirror.board.width)
        before = self._first_row, self._first_col
        self._first_row = _scrolled(self._first_row, row, self.size.height, grid.height, margin)
        self._first_col = _scrolled(
            self._first_col, col, self.size.width // WIDTH, grid.width, margin
        )
        if moved := before != (self._first_row, self._first_col):
            self.refresh()
        return moved

    def render_line(self, y: int) -> Strip:
        grid, width = self._mirror.board, self.size.width
        ground = Style(color=self.palette.text, bgcolor=self.palette.window)
        if grid.veil:
            text = grid.veil if y == min(self.size.height, grid.height) // 2 else ""
            return Strip([Segment(text.center(width), ground)], width)
        top, left = self._origin()
        if not 0 <= y - top < grid.height:
            return Strip.blank(width, ground)
        first = (y - top) * grid.width + self._first_col
        count = min(grid.width - self._first_col, width // WIDTH)
        faces = self._mirror.looks[first : first + count]
        cells = [self._cell(patch, face) for patch, face in enumerate(faces, first)]
        before = max(left, 0)
        pads = [
            Segment(" " * length, ground) for length in (before, width - before - WIDTH * count)
        ]
        return Strip([pads[0], *cells, pads[1]], width).simplify()

    def on_resize(self) -> None:
        self.bring_into_view(self._mirror.board.cursor)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if button := _BUTTONS.get(event.button):
            self.capture_mouse()
            self._session.press(button, self._patch_under(event), shift=event.shift)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if button := _BUTTONS.get(event.button):
            self._session.release(button, self._patch_under(event))
        if not self._session.holding:
            self.release_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._session.point(self._patch_under(event))

    def on_mouse_scroll_down(self) -> None:
        self._session.scroll(3)

    def on_mouse_scroll_up(self) -> None:
        self._session.scroll(-3)

    def _cell(self, patch: int, face: int) -> Segment:
        board, sign = self._mirror.board, self._mirror.signs.get(patch)
        square = "odd" if sum(divmod(patch, board.width)) % 2 else "even"
        at_cursor = patch == board.cursor and board.cursor_shown
        state = "pressed" if patch in board.pressed else "cursor" if at_cursor else square
        return cell(face, self.palette, sign, state, board.dimmed and sign is None)

    def _origin(self) -> tuple[int, int]:
        """Return the line and the column at which the field's first patch would be."""
        spare = max(self.size.width - WIDTH * self._mirror.board.width, 0)
        return -self._first_row, spare // 2 - WIDTH * self._first_col

    def _patch_under(self, event: events.MouseEvent) -> int | None:
        (top, left), grid = self._origin(), self._mirror.board
        row, col = event.y - top, (event.x - left) // WIDTH
        inside = (
            self.size.contains(event.x, event.y)
            and 0 <= row < grid.height
            and 0 <= col < grid.width
        )
        return row * grid.width + col if inside else None


def _scrolled(first: int, wanted: int, room: int, length: int, margin: int) -> int:
    margin = min(margin, (room - 1) // 2)
    first = min(max(first, wanted + margin + 1 - room), wanted - margin)
    return max(min(first, length - room), 0)
