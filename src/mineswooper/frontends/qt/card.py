"""The card beside the board: a hint, a lesson, a review, a result, or what to do next."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Action, Block, Buttons, Card, Choice, Timeline
from mineswooper.frontends.qt.blocks.buttons import Button, ButtonRow
from mineswooper.frontends.qt.blocks.column import BlockColumn, ScrollingBlocks
from mineswooper.frontends.qt.look.icons import ICONS
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.frontends.qt.widgets import paint_panel, plain_label
from mineswooper.messages import _


class CardView(QWidget):
    """The card's widget. Its buttons stay at the bottom, so a longer text does not move them."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.title, self.place = plain_label(wrap=True, scale=1.3), plain_label()
        self.place.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.closer = Button(lambda _: session.key("Escape"), ICONS["close"])
        self.translate()
        self.closer.show_words(shown=False)
        self.body, self.controls = ScrollingBlocks(session), BlockColumn(session)
        self.buttons = ButtonRow(session.act, stacked=True)
        heading = QHBoxLayout()
        heading.addLayout(titles := QVBoxLayout(), 1)
        titles.setSpacing(0)
        titles.addWidget(self.title)
        titles.addWidget(self.place)
        heading.addWidget(self.closer, alignment=Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 12, 14, 14)
        column.setSpacing(8)
        column.addLayout(heading)
        column.addWidget(self.body, 1)
        column.addLayout(self.controls)
        column.addLayout(self.buttons)

    def translate(self) -> None:
        self.closer.offer(Action("close", _("Close"), ("Esc",)))

    def show_card(self, card: Card, *, rejoices: bool) -> None:
        if card == self.card:
            return
        self.card = card
        self.title.setText(card.title)
        colours = QPalette()
        if rejoices:
            colours.setColor(QPalette.ColorRole.WindowText, QColor(current_theme().success))
        self.title.setPalette(colours)
        self.place.setText(card.place)
        self.place.setVisible(bool(card.place))
        self.closer.setVisible(bool(card.actions))
        controls = [block for block in card.blocks if _is_control(block)]
        self.body.show_blocks([block for block in card.blocks if not _is_control(block)])
        self.controls.show_blocks(controls)
        actions = [action for action in card.actions if action.name != "close"]
        self.buttons.offer(actions, card.leader)
        for child in self.findChildren(QWidget):
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys stay with the board.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, QRectF(self.rect()), QColor(current_theme().panel))


def _is_control(block: Block) -> bool:
    return isinstance(block, Timeline | Choice) or (
        isinstance(block, Buttons) and block.style == "row"
    )
