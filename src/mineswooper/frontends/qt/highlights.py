"""What a hint or a review draws on a patch. Each sign has a shape of its own, not only a colour."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from mineswooper.app.view import Sign
from mineswooper.frontends.qt import art
from mineswooper.pictures.palette import Palette
from mineswooper.pictures.signs import SIGN_COLOURS

_INK = "#14161c"


def draw_highlight(
    painter: QPainter, sign: Sign, label: str, palette: Palette, plain: bool
) -> None:
    colour = SIGN_COLOURS[sign]
    match sign:
        case Sign.AREA:
            wash = QColor(colour)
            wash.setAlphaF(0.3)
            painter.fillRect(0, 0, art.SIDE, art.SIDE, wash)
        case Sign.CLUE:
            art.ring(painter, colour)
        case Sign.MENTIONED:
            art.ring(painter, palette.pole, dashed=True)
        case Sign.MINE if plain:
            art.mine(painter, palette.flag, palette.covered)
        case Sign.TARGET:
            art.raised(painter, palette, colour)
            art.target(painter, "#ffffff")
        case Sign.PLAYED:
            art.ring(painter, "#ffffff")
            art.ring(painter, colour, dashed=True)
        case Sign.WRONG:
            art.ring(painter, palette.flag)
            art.cross(painter, palette.text, reach=26, width=7)
    if label:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour if sign is Sign.CLUE else "#ffffff"))
        painter.drawEllipse(QPointF(22, 22), 22, 22)
        painter.translate(-28, -28)
        art.lettering(painter, label, _INK, height=27)
