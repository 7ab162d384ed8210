"""3BV, and the rates that players judge a game by."""

from typing import NamedTuple

import numpy as np

from mineswooper.board.bbbv import Bbbv
from mineswooper.board.position import COVERED
from mineswooper.engine.states import Event
from mineswooper.game.game import EVENTS, Game, Kind
from mineswooper.game.terrain import Terrain
from mineswooper.game.zini import LARGEST_AREA, zini
from mineswooper.messages import _
from mineswooper.support.words import joined

_STNB_SCALES = {(8, 8, 10): 36, (9, 9, 10): 36, (16, 16, 40): 162, (30, 16, 99): 435}


class Measures(NamedTuple):
    bbbv: int
    """The fewest left clicks that clear the board."""
    solved: int
    clicks: int
    """Every probe, mark and chord, wasted ones included."""
    marks: int
    ms: int

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved / self.clicks if self.clicks else None

    @property
    def estimated_ms(self) -> int | None:
        """How long the whole board would take at this speed."""
        return self.ms * self.bbbv // self.solved if self.solved else None

    @property
    def rqp(self) -> float | None:
        return (self.ms / 1000) ** 2 / self.solved if self.solved else None

    @property
    def qg(self) -> float | None:
        return (self.ms / 1000) ** 1.7 / self.solved if self.solved else None

    def stnb(self, width: int, height: int, mines: int, form: str = "") -> float | None:
        """Return STNB, a speed score that is comparable across beginner, intermediate and expert.

        It is None for other fields, or with no time or progress.
        """
        short, long = sorted((width, height))
        scale = None if form else _STNB_SCALES.get((long, short, mines))
        return scale / self.qg * (self.solved / self.bbbv) ** 0.5 if scale and self.qg else None

    def __str__(self) -> str:
        partly = _("3BV {solved} of {total}", solved=self.solved, total=self.bbbv)
        parts = [f"3BV {self.bbbv}" if self.solved == self.bbbv else partly]
        if self.bbbv_per_second is not None:
            parts.append(f"3BV/s {self.bbbv_per_second:.2f}")
        parts.append(_("clicks {clicks}", clicks=self.clicks))
        if self.efficiency is not None:
            parts.append(_("efficiency {share:.0%}", share=self.efficiency))
        return joined(parts)


def measure(game: Game, ms: int) -> Measures:
    """Measure a game whose mines are dealt."""
    is_covered = np.frombuffer(game.position.shown, np.uint8) >= COVERED
    if game.start.rules.allows(Event.SPREAD):
        board = Bbbv(game.grid, game.layout or b"")
        total, solved = board.total, board.total - board.left(is_covered)
    else:  # With no cascade, each safe patch takes a probe.
        total, solved = game.grid.area - game.start.mines, int(np.count_nonzero(~is_covered))
    clicks = [move.kind for move in game.log if move.kind in EVENTS]
    return Measures(total, solved, len(clicks), clicks.count(Kind.MARK), ms)


def zini_of(game: Game) -> int | None:
    if game.layout is None or game.grid.area > LARGEST_AREA:
        return None
    if not game.start.rules.allows(Event.CHORD):
        return measure(game, 0).bbbv
    return zini(Terrain(game.grid, game.layout)).clicks
