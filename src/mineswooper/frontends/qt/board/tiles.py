"""A cache of patch images, each drawn once for a theme and a size."""

from collections.abc import Callable, Hashable
from functools import partial
from types import ModuleType

from PySide6.QtGui import QColor, QImage, QPainter

from mineswooper.app.view import FADED, Face
from mineswooper.frontends.qt.board.geometry import picture_side
from mineswooper.frontends.qt.look import art, hexagons
from mineswooper.pictures.artwork import TILE
from mineswooper.pictures.odds import certainty, is_odds, odds_look
from mineswooper.pictures.palette import Palette

_WHITE = "#ffffff"


class Tiles:
    def __init__(self, palette: Palette, size: int, is_hex: bool = False) -> None:
        self.palette, self.is_hex = palette, is_hex
        self.body: ModuleType = hexagons if is_hex else art
        self.size = size
        """In device pixels, and whole, so that no tile is ever scaled."""
        self._pixels: dict[int, bytes] = {}
        self._pictures: dict[Hashable, QImage] = {}

    def column(self, faces: bytearray) -> QImage:
        """Return one image of the given faces' tiles, stacked from top to bottom.

        It is quick, since it only joins their cached bytes.
        """
        for face in set(faces).difference(self._pixels):
            image = art.render(
                self.size,
                partial(_draw, face=face, palette=self.palette, body=art),
                self.palette.window,
            )
            self._pixels[face] = bytes(image.constBits())
        # The image borrows these bytes, so they must live until the next column.
        self._column = b"".join(map(self._pixels.__getitem__, faces))
        return QImage(self._column, self.size, self.size * len(faces), QImage.Format.Format_RGB32)

    def face(self, face: int) -> QImage:
        return self.picture(_draw, face, self.palette, self.body)

    def picture(self, draw: Callable[..., None], *arguments: Hashable) -> QImage:
        """Return a cached image of what `draw(painter, *arguments)` paints, the size of a tile and
        with a transparent background.
        """
        key = (draw, arguments)
        if key not in self._pictures:
            side = picture_side(self.size, self.is_hex)
            self._pictures[key] = art.render(side, lambda painter: draw(painter, *arguments))
        return self._pictures[key]


def _draw(painter: QPainter, face: int, palette: Palette, body: ModuleType) -> None:
    look = odds_look(face) if is_odds(face) else None
    # A pale fill would glare on a dark theme.
    if look and QColor(palette.window).lightnessF() < 0.5 and look.ink != _WHITE:
        look = look._replace(fill=QColor(look.fill).darker(240).name(), ink=_WHITE)
    if look or face in (Face.COVERED, Face.FLAG, Face.CROSS):
        fill = look.fill if look else TILE.crossed if face == Face.CROSS else None
        body.raised(painter, palette, fill)
    else:
        fatal = face in (Face.EXPLODED, Face.TURNED_FATAL)
        body.flat(painter, palette, palette.danger if fatal else palette.open)
    if body is hexagons:
        margin = art.SIDE * (1 - TILE.in_a_hexagon) / 2
        painter.translate(margin, margin)
        painter.scale(TILE.in_a_hexagon, TILE.in_a_hexagon)
    if look is None:
        _draw_sign(painter, face, palette)
    elif (mined := certainty(face)) is None:
        art.lettering(painter, look.text, look.ink, height=29)
    elif mined:
        art.draw(painter, "mine", _WHITE, look.fill)
    else:
        art.draw(painter, "tick", _WHITE)


def _draw_sign(painter: QPainter, face: int, palette: Palette) -> None:
    match face:
        case Face.BLANK | Face.COVERED:
            pass
        case Face.ZERO:
            art.lettering(painter, "0", palette.faint_text)
        case Face.FLAG:
            art.flag(painter, palette)
        case Face.CROSS:
            art.draw(painter, "cross", TILE.cross)
        case Face.MINE:
            art.draw(painter, "mine", palette.mine, palette.open)
        case Face.EXPLODED:
            art.draw(painter, "mine", _WHITE, palette.danger)
        case Face.WRONG_MARK:
            painter.setOpacity(0.55)
            art.flag(painter, palette)
            painter.setOpacity(1)
            art.draw(painter, "strike", palette.text)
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
