"""What a hint or a review draws on a patch. Each sign has a shape of its own, not only a colour."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from mineswooper.app.note import Highlight, Sign
from mineswooper.palette import Palette
from mineswooper.qt import art

_AMBER, _GREEN, _INK = "#ffb400", "#12803c", "#14161c"


def draw_highlight(painter: QPainter, highlight: Highlight, palette: Palette, plain: bool) -> None:
    match highlight.sign:
        case Sign.AREA:
            wash = QColor(_AMBER)
            wash.setAlphaF(0.3)
            painter.fillRect(0, 0, art.SIDE, art.SIDE, wash)
        case Sign.CLUE:
            art.ring(painter, _AMBER)
        case Sign.MENTIONED:
            art.ring(painter, palette.pole, dashed=True)
        case Sign.MINE if plain:
            art.mine(painter, palette.flag, palette.covered)
        case Sign.TARGET:
            art.raised(painter, palette, _GREEN)
            art.target(painter, "#ffffff")
        case Sign.PLAYED:
            art.ring(painter, "#ffffff")
            art.ring(painter, palette.danger, dashed=True)
        case Sign.WRONG:
            art.ring(painter, palette.flag)
            art.cross(painter, palette.text, reach=26, width=7)
    if highlight.letter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_AMBER if highlight.sign is Sign.CLUE else "#ffffff"))
        painter.drawEllipse(QPointF(22, 22), 22, 22)
        painter.translate(-28, -28)
        art.lettering(painter, highlight.letter, _INK, height=27)
