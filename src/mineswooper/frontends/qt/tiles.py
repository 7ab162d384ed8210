"""Each face, drawn once for a theme and a size."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QColor, QImage, QPainter

from mineswooper.app.view import FADED, Face
from mineswooper.frontends.qt import art
from mineswooper.pictures.odds import certainty, is_odds, odds_look
from mineswooper.pictures.palette import Palette

_WHITE = "#ffffff"
_CROSSED, _CROSS = "#f2a0a0", "#a3121c"  # Pale, so that a mark is never taken for an explosion.


class Tiles:
    def __init__(self, palette: Palette, size: int) -> None:
        self.palette = palette
        self.size = size
        """In device pixels, and whole, so that no tile is ever scaled."""
        self._pixels: dict[int, bytes] = {}
        self._pictures: dict[Hashable, QImage] = {}

    def column(self, faces: bytearray) -> QImage:
        """Stack tiles. A column of them is contiguous in memory, so this is only a join."""
        for face in set(faces).difference(self._pixels):
            image = art.render(self.size, _artist(face, self.palette), self.palette.window)
            self._pixels[face] = bytes(image.constBits())
        # The image borrows these bytes, so they must live until the next column.
        self._column = b"".join(map(self._pixels.__getitem__, faces))
        return QImage(self._column, self.size, self.size * len(faces), QImage.Format.Format_RGB32)

    def picture(self, draw: Callable[..., None], *arguments: Hashable) -> QImage:
        """Return `draw(painter, *arguments)`, to lay over a tile."""
        key = (draw, arguments)
        if key not in self._pictures:
            self._pictures[key] = art.render(self.size, lambda painter: draw(painter, *arguments))
        return self._pictures[key]


def pressed(painter: QPainter, palette: Palette) -> None:
    art.flat(painter, palette, palette.pressed)


def _artist(face: int, palette: Palette) -> Callable[[QPainter], None]:
    def draw(painter: QPainter) -> None:
        if is_odds(face):
            look = odds_look(face)
            if QColor(palette.window).lightnessF() < 0.5 and look.ink != _WHITE:  # Or it glares.
                look = look._replace(fill=QColor(look.fill).darker(240).name(), ink=_WHITE)
            art.raised(painter, palette, look.fill)
            if (mined := certainty(face)) is None:
                art.lettering(painter, look.text, look.ink, height=29)
            elif mined:
                art.mine(painter, _WHITE, look.fill)
            else:
                art.tick(painter, _WHITE)
            return
        if face in (Face.COVERED, Face.FLAG):
            art.raised(painter, palette)
        elif face == Face.CROSS:
            art.raised(painter, palette, _CROSSED)
        else:
            fatal = face in (Face.EXPLODED, Face.TURNED_FATAL)
            art.flat(painter, palette, palette.danger if fatal else palette.open)
        _draw_sign(painter, face, palette)

    return draw


def _draw_sign(painter: QPainter, face: int, palette: Palette) -> None:
    match face:
        case Face.BLANK | Face.COVERED:
            pass
        case Face.ZERO:
            art.lettering(painter, "0", palette.faint_text)
        case Face.FLAG:
            art.flag(painter, palette)
        case Face.CROSS:
            art.cross(painter, _CROSS, width=10)
        case Face.MINE:
            art.mine(painter, palette.mine, palette.open)
        case Face.EXPLODED:
            art.mine(painter, _WHITE, palette.danger)
        case Face.WRONG_MARK:
            painter.setOpacity(0.55)
            art.flag(painter, palette)
            painter.setOpacity(1)
            art.cross(painter, palette.text, reach=29, width=7)
        case Face.TURNED_SAFE:
            art.lettering(painter, "-", palette.faint_text)
        case Face.TURNED_MINE:
            art.lettering(painter, "M", palette.mine)
        case Face.TURNED_FATAL:
            art.lettering(painter, "M", _WHITE)
        case _ if face > FADED:
            art.lettering(painter, str(face - FADED), palette.faint_text, height=28)
        case _:
            art.lettering(painter, str(face), palette.numbers[face - 1])
