"""Fitting the window to its field."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QWidget

from mineswooper.frontends.qt.board import SMALLEST_FIT, BoardArea

MARGIN = 12
_FRAME = QSize(16, 56)  # Room for the window manager's borders.
_NOTE = QSize(0, 112)  # Room that the window leaves to grow into, so that a hint moves no patch.


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableGeometry().size() - _FRAME


class WindowSizing:
    def __init__(self, window: QWidget, board: BoardArea) -> None:
        self._window = window
        self._board = board
        self._sized_for: tuple[int, int, int] | None = None
        self._size_given: QSize | None = None
        self._borrowed: tuple[QRect, QRect] | None = None
        """The window before and after it grew for a strip."""

    def fit_field(self) -> None:
        """Size the window to a new field or zoom, as far as the screen allows."""
        wanted = (*self._board.mirror.board[:2], self._board.look.patch_size)
        if wanted != self._sized_for:
            self._sized_for = wanted
            if not self._fills_screen():
                self._resize(self._preferred_patch_size())
        self._board.arrange()

    def room_below(self) -> int:
        """How far the window can grow without moving."""
        window = self._window
        return window.screen().availableGeometry().bottom() - window.y() - self._outer().height()

    def make_room(self, strip: QWidget, spacing: int, *, shown: bool) -> None:
        """Grow the window for a strip, as far as the screen allows, and put it back afterwards."""
        if shown != strip.isHidden():
            return
        window, borrowed = self._window, self._borrowed
        before, untouched = window.geometry(), self._size_given == window.size()
        spare = max(room_on_screen(window).height() - before.height(), 0)
        strip.setVisible(shown)
        self._borrowed = None
        self._lay_out()
        if self._fills_screen():
            return
        if shown:
            height = before.height() + min(strip.minimumHeight() + spacing, spare)
            window.resize(max(before.width(), window.minimumSizeHint().width()), height)
            self._keep_on_screen()
            self._borrowed = before, window.geometry()
        elif borrowed is not None and borrowed[1].height() == before.height():
            if borrowed[1].topLeft() == before.topLeft():
                window.setGeometry(borrowed[0])
            else:
                window.resize(borrowed[0].size())
        elif borrowed is not None:
            window.resize(before.width(), before.height() - strip.minimumHeight() - spacing)
        self._size_given = window.size() if untouched else self._size_given

    def remember(self) -> None:
        """Keep the size that the player dragged the window to."""
        self._board.session.fitted(self._preferred_patch_size(), to_keep=True)

    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _preferred_patch_size(self) -> int:
        dragged = self._size_given not in (None, self._window.size()) and not self._fills_screen()
        return self._board.patch_size if dragged else self._board.look.patch_size

    def _resize(self, patch_size: int) -> None:
        window, board = self._window, self._board
        self._lay_out()
        least = window.minimumSizeHint()
        around = QSize(2 * MARGIN, least.height() - board.minimumSizeHint().height())
        room = room_on_screen(window) - around
        if self._board.look.fit_window:
            roomy = max(min(patch_size, board.fitting_size(room - _NOTE)), SMALLEST_FIT)
            patch_size = min(roomy, board.fitting_size(room))
        window.resize((board.size_for(patch_size).boundedTo(room) + around).expandedTo(least))
        self._size_given = window.size()
        self._keep_on_screen(_NOTE.height())

    def _lay_out(self) -> None:
        """Have Qt work out the window's least size now, since a strip may have come or gone."""
        for layout in self._window.findChildren(QLayout)[::-1]:
            layout.activate()

    def _outer(self) -> QSize:
        return self._window.size() + _FRAME

    def _keep_on_screen(self, room_below: int = 0) -> None:
        window, screen = self._window, self._window.screen().availableGeometry()
        frame = QRect(window.pos(), self._outer())
        if not window.isVisible():
            frame.moveCenter(screen.center())  # Where a window manager would put it.
        frame.setHeight(frame.height() + room_below)
        if not screen.contains(frame):
            left = min(frame.left(), screen.right() - frame.width())
            top = min(frame.top(), screen.bottom() - frame.height())
            window.move(max(left, screen.left()), max(top, screen.top()))
