"""The buttons' pictures, each in a square of 100 units. An icon uses the painter's pen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.pictures import artwork


def _icon(name: str) -> Callable[[QPainter], None]:
    return lambda painter: painter.strokePath(art.path_of(artwork.ICONS[name]), painter.pen())


def _emblem(colour: str, sign: str) -> Callable[[QPainter], None]:
    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        art.raised(painter, current_theme(), colour)
        if sign in artwork.ICONS:
            painter.translate(22, 19)
            painter.scale(0.56, 0.56)
            painter.strokePath(art.path_of(artwork.ICONS[sign]), art.pen("white", 13))
        else:
            art.lettering(painter, sign, "white", height=44)

    return draw


ICONS = {name: _icon(name) for name in ("hint", "undo", "odds", "close", "sounds", "silence")} | {
    "welcome": _icon("down")
}
EMBLEMS = {action: _emblem(*emblem) for action, emblem in artwork.EMBLEMS.items()}
"""For a tile, by the name of its action. Each is a covered patch with a sign on it."""
