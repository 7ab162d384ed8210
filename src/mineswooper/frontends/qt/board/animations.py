"""Animations drawn over the board for a cascade, a mark, a win and a loss.

The board beneath is already up to date, and a press on it ends them.
"""

import math
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from mineswooper.app.view import BoardView, Face
from mineswooper.frontends.qt.board.geometry import Placing
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.pictures.artwork import ANIMATIONS

_FRAME_MS = 16
_MOST_IN_A_CASCADE = 600


class _Flourish(NamedTuple):
    began: float
    seconds: float
    area: QRect
    draw: Callable[[QPainter, float], None]
    """Paints a frame, given the animation's progress from 0 to 1."""


class Motion:
    def __init__(self, canvas: QWidget) -> None:
        self.playing: _Flourish | None = None
        self._canvas = canvas
        self._timer = QTimer(canvas, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)

    def moved(self, board: BoardView, mood: str, placing: Callable[[], Placing]) -> None:
        """Start the animation that suits the latest move, if any: a win, a loss, a new mark or a
        cascade.
        """
        changed, whole = board.changed or (), self._canvas.rect()
        if mood == "won":
            self._begin(
                ANIMATIONS.confetti_ms, whole, partial(_confetti, whole, random.getrandbits(32))
            )
        elif mood == "lost":
            self._begin(
                ANIMATIONS.blast_ms,
                whole,
                partial(_blast, QRectF(placing().logical_rect(board.cursor))),
            )
        elif len(changed) == 1 and ord(board.looks) in (Face.FLAG, Face.CROSS):
            spot = placing().logical_rect(changed[0])
            reach = math.ceil(spot.width() * ANIMATIONS.mark_width / 2)
            self._begin(
                ANIMATIONS.mark_ms,
                spot.adjusted(-reach, -reach, reach, reach),
                partial(_pulse, QRectF(spot)),
            )
        elif ANIMATIONS.fewest_in_a_cascade <= len(changed) <= _MOST_IN_A_CASCADE:
            self._begin(
                ANIMATIONS.cascade_ms,
                placing().around(changed),
                partial(_ripple, placing(), changed, board.cursor),
            )

    def stop(self) -> None:
        if self.playing is not None:
            self._canvas.update(self.playing.area)
            self._timer.stop()
            self.playing = None

    def paint(self, painter: QPainter) -> None:
        if (playing := self.playing) is None:
            return
        # The move's own picture does not wait for a flourish.
        if _FRAME_MS / 2000 < (passed := time.monotonic() - playing.began) < playing.seconds:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            playing.draw(painter, passed / playing.seconds)
            painter.restore()

    def _begin(self, ms: int, area: QRect, draw: Callable[[QPainter, float], None]) -> None:
        self.playing = _Flourish(time.monotonic(), ms / 1000, area, draw)
        self._timer.start()

    def _advance(self) -> None:
        if self.playing and time.monotonic() < self.playing.began + self.playing.seconds:
            self._canvas.update(self.playing.area)
        else:
            self.stop()


def _faded(colour: str, alpha: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(min(max(alpha, 0), 1))
    return faded


def _ripple(
    placing: Placing, patches: Sequence[int], origin: int, painter: QPainter, along: float
) -> None:
    centre = placing.tiling.centre
    distances = [math.dist(centre(patch), centre(origin)) for patch in patches]
    front, colour = along * (max(distances) + 2), current_theme().covered_shade
    for patch, distance in zip(patches, distances, strict=True):
        if (strength := 1 - abs(front - distance - 1) / 1.5) > 0:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_faded(colour, 0.35 * strength))
            corners = (QPointF(*each) * placing.tile for each in placing.tiling.corners(patch))
            corner = QPointF(placing.left, placing.top)
            painter.drawPolygon([(corner + each) / placing.ratio for each in corners])


def _pulse(spot: QRectF, painter: QPainter, along: float) -> None:
    painter.setPen(QPen(_faded(current_theme().flag, 1 - along), 2))
    radius = spot.width() * (1 + (ANIMATIONS.mark_width - 1) * along) / 2
    painter.drawEllipse(spot.center(), radius, radius)


def _blast(spot: QRectF, painter: QPainter, along: float) -> None:
    colour = current_theme().danger
    radius = spot.width() * (1 + (ANIMATIONS.blast_width - 1) * math.sqrt(along)) / 2
    painter.setPen(QPen(_faded(colour, 1 - along), 5))
    painter.setBrush(_faded(colour, 0.25 * (1 - along)))
    painter.drawEllipse(spot.center(), radius, radius)


def _confetti(area: QRect, seed: int, painter: QPainter, along: float) -> None:
    chance, colours = random.Random(seed), ANIMATIONS.confetti_colours
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(ANIMATIONS.confetti_pieces):
        across = chance.uniform(-1, 1) * ANIMATIONS.spread
        up, spin = chance.uniform(*ANIMATIONS.lift), chance.uniform(-1, 1) * ANIMATIONS.most_turns
        x, y = 0.5 + across * along, 0.9 - up * along + ANIMATIONS.gravity * along**2
        painter.save()
        painter.translate(QPointF(x * area.width(), y * area.height()))
        painter.rotate(360 * spin * along)
        painter.fillRect(QRectF(-5, -3, 10, 6), _faded(chance.choice(colours), 4 * (1 - along)))
        painter.restore()
