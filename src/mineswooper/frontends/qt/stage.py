"""The window's central widget: the header, the board, and the space for the card.

Showing or hiding a card never moves the board.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Card
from mineswooper.frontends.qt.board.input import PlayableBoard
from mineswooper.frontends.qt.header import HeaderBar
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.frontends.qt.widgets import paint_panel

if TYPE_CHECKING:
    from mineswooper.frontends.qt.card import CardView
    from mineswooper.frontends.qt.page import PageView

CARD_WIDTH, GAP = 288, 12
CARD_ROOM = CARD_WIDTH + GAP
_LEAST_HEIGHT_OF_A_CARD, _FLOATING_HEIGHT = 360, 300


class Stage(QWidget):
    """Holds the header and the board, with the card and the page placed over them.

    Those two are in no Qt layout, so their contents cannot move the board.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.header, self.board = HeaderBar(session), PlayableBoard(session)
        self.card: CardView | None = None
        self.page: PageView | None = None
        self.has_place = self.keeps_place = False
        self._session = session
        self._around_board = QVBoxLayout()
        self._around_board.addWidget(self.board)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(GAP)
        self._column.addWidget(self.header)
        self._column.addLayout(self._around_board, 1)

    def keep_place(self, *, kept: bool, outward: bool = False) -> None:
        """Set whether space is reserved for the card: beside the board if `kept`, or with `outward`
        in an extra strip that the window has widened for.
        """
        self.has_place, self.keeps_place = kept or outward, kept
        self._around_board.setContentsMargins(0, 0, CARD_ROOM * kept, 0)
        self._column.setContentsMargins(0, 0, CARD_ROOM * outward, 0)
        self.board.setMinimumHeight(_LEAST_HEIGHT_OF_A_CARD * kept)
        self._position()
        self.update()

    def show_card(self, card: Card | None, *, rejoices: bool) -> None:
        if card is not None:
            from mineswooper.frontends.qt.card import CardView

            self.card = self.card or CardView(self, self._session)
            self.card.show_card(card, rejoices=rejoices)
            self._position()
        if self.card is not None:
            self.card.setVisible(card is not None and self.page is None)

    def show_page(self, page: Card | None) -> None:
        if self.page is not None and (page is None or page.title != self.page.page.title):
            self.page.hide()
            self.page.deleteLater()
            self.page = None
        is_new = page is not None and self.page is None
        if page is not None:
            from mineswooper.frontends.qt.page import PageView

            self.page = self.page or PageView(self, self._session, page)
            self.page.show_page(page)
        if self.board.isEnabled() != (page is None):
            self.header.setEnabled(page is None)
            self.board.setEnabled(page is None)
            self.board.setFocus()
        if is_new and self.page is not None:
            self._position()
            self.page.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._position()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the card's background from the first frame, before the card has any content."""
        if self.has_place and self.card is None:
            with QPainter(self) as painter:
                paint_panel(painter, QRectF(self.card_area()), QColor(current_theme().panel))

    def card_area(self) -> QRect:
        """Return the card's rectangle.

        If no space is reserved for the card, it floats over the side of the board that has fewer
        highlighted patches, or after a loss, away from the last move.
        """
        top = self.header.sizeHint().height() + GAP
        area = QRect(self.width() - CARD_WIDTH, top, CARD_WIDTH, self.height() - top)
        if not self.has_place:
            card = self.card.card if self.card else None
            if card is not None and len(card.actions) == 1:  # A hint needs little room.
                area.setHeight(min(area.height(), _FLOATING_HEIGHT))
            placing, covered = self.board.placing, 0
            left = QRect(0, top, CARD_WIDTH, area.height())
            mirror = self.board.mirror
            for patch in mirror.signs or [mirror.board.cursor] * (mirror.board.status == "lost"):
                spot = placing.logical_rect(patch).translated(0, top)
                covered += spot.intersects(area) - spot.intersects(left)
            return left if covered > 0 else area
        return area

    def _position(self) -> None:
        if self.card is not None:
            self.card.setGeometry(self.card_area())
        if self.page is not None:
            self.page.setGeometry(self.rect())
