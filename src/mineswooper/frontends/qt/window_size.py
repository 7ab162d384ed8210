"""Fitting the window to its field."""

import math

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QWidget

from mineswooper.app.view import Style
from mineswooper.frontends.qt.stage import CARD_ROOM, Stage

MARGIN = 12
_FRAME = QSize(16, 56)  # Room for the window manager's borders.
_PLAYABLE = 24
_WIDEST_CROWDED = 30 * _PLAYABLE
_ROOM_FOR_A_PAGE = QSize(740, 630)


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableGeometry().size() - _FRAME


class WindowSizing:
    def __init__(self, window: QWidget, stage: Stage) -> None:
        self._window, self._stage, self._board = window, stage, stage.board
        self._sized_for: tuple[object, ...] = ()
        self._size_given: QSize | None = None
        self._opened_outward = False

    def fit_field(self, style: Style) -> None:
        """Resize the window, as far as the screen allows, when the field's size, the zoom or the
        side card setting has changed.
        """
        wanted = style.extent, style.patch_size, style.side_card
        if wanted != self._sized_for:
            self.make_room_outward(needed=False)
            zoomed = self._sized_for[1:2] != (style.patch_size,)
            patch_size = style.patch_size if zoomed else self._preferred_patch_size()
            self._sized_for = wanted
            style = style._replace(side_card=style.side_card and self._has_room_for_card(style))
            self._stage.keep_place(kept=style.side_card)
            if not self._fills_screen():
                self._resize(style, patch_size)
        self._board.arrange()

    def make_room_outward(self, *, needed: bool) -> None:
        """Widen the window to the right while a card is `needed`, and narrow it afterwards.

        This happens only if no space is reserved for the card, and the window can grow without
        moving.
        """
        window = self._window
        if needed == self._opened_outward or (needed and self._stage.has_place):
            return
        spare = window.screen().availableGeometry().right() - window.frameGeometry().right()
        if needed and (self._fills_screen() or spare < CARD_ROOM):
            return
        untouched, self._opened_outward = self._size_given == window.size(), needed
        size = window.size() + QSize(CARD_ROOM if needed else -CARD_ROOM, 0)
        self._stage.keep_place(kept=False, outward=needed)
        if not needed:
            self._lay_out()
        if not self._fills_screen():
            window.resize(size)
        self._size_given = window.size() if untouched else self._size_given

    def remember(self) -> None:
        """If the player has resized the window, store the resulting patch size in the settings."""
        if self._was_dragged():
            self._board.session.fitted(self._board.patch_size, to_keep=True)

    def _has_room_for_card(self, style: Style) -> bool:
        """Whether the card fits beside a field that is still large enough to play."""
        room = room_on_screen(self._window).width() - 2 * MARGIN - CARD_ROOM
        return not style.fit_window or room >= min(style.field[0] * _PLAYABLE, _WIDEST_CROWDED)

    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _was_dragged(self) -> bool:
        return self._size_given not in (None, self._window.size()) and not self._fills_screen()

    def _preferred_patch_size(self) -> int:
        return self._board.patch_size if self._was_dragged() else self._board.look.patch_size

    def _resize(self, style: Style, patch_size: int) -> None:
        window, (width, height) = self._window, style.extent
        self._lay_out()
        least, ratio = window.minimumSizeHint(), window.devicePixelRatioF()
        around = QSize(
            2 * MARGIN + CARD_ROOM * style.side_card,
            least.height()
            - (self._board.minimumHeight() or self._board.minimumSizeHint().height()),
        )
        room = room_on_screen(window) - around
        if style.fit_window:
            patch_size = max(
                int(min(patch_size, room.width() // width, room.height() // height)), 1
            )
        side = round(patch_size * ratio) / ratio
        size = QSize(math.ceil(width * side), math.ceil(height * side)).boundedTo(room) + around
        if style.side_card:
            size = size.expandedTo(_ROOM_FOR_A_PAGE.boundedTo(room + around))
        window.resize(size.expandedTo(least))
        self._size_given = window.size()
        self._keep_on_screen()

    def _lay_out(self) -> None:
        """Make Qt recompute the layouts now, so that the window's minimum size is up to date."""
        for layout in self._window.findChildren(QLayout)[::-1]:
            layout.activate()

    def _keep_on_screen(self) -> None:
        window, screen = self._window, self._window.screen().availableGeometry()
        frame = QRect(window.pos(), window.size() + _FRAME)
        if window.isVisible() and not screen.contains(frame):
            left = min(frame.left(), screen.right() - frame.width())
            top = min(frame.top(), screen.bottom() - frame.height())
            window.move(max(left, screen.left()), max(top, screen.top()))
