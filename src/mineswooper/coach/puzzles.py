"""Positions that ask for a safe patch: made for a technique, or taken from a game."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, Position
from mineswooper.coach.hints import easiest_safe
from mineswooper.coach.judging import Verdict, positions_before, review_game
from mineswooper.coach.proof import Technique
from mineswooper.deal.boards import generate
from mineswooper.deal.grades import Grade
from mineswooper.formats.record import game_showing
from mineswooper.game.game import Game, Kind, Move
from mineswooper.solver.analysis import analyze

_FIELD = (9, 7, 13)
_GRADES = dict(
    zip(Technique, (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.HARD, Grade.EVIL), strict=True)
)


@dataclass(frozen=True)
class Puzzle:
    game: Game
    task: str
    technique: Technique | None = None
    goal: Kind = Kind.PROBE
    lesson: str = ""
    """What a right answer is told."""


def generated(technique: Technique, chance: random.Random) -> Puzzle:
    """Play fresh boards the easiest way, until one comes to need the technique."""
    while True:
        board = generate(*_FIELD, grade=_GRADES[technique], seed=chance.getrandbits(60))
        game, safe = Game(board.dealt), [board.dealt.first_patch or 0]
        while safe:
            for patch in safe:
                if game.matrix.remaining:
                    game.play(Move(0, Kind.PROBE, patch))
            needed, safe = easiest_safe(game.position)
            if safe and needed is technique:
                shown = _turned(game.position, game.layout or b"", chance)
                if shown is not None:
                    return Puzzle(shown, "Probe a patch that is sure to be safe.", technique)


def from_game(game: Game, chance: random.Random) -> Iterator[Puzzle]:
    """Yield the moments of a game where a safe patch was missed, or took long to find."""
    for judged, before in positions_before(game, review_game(game).moments):
        shown = _turned(before, game.layout or b"", chance)
        if shown and analyze(shown.position).safe:
            what = "thought long" if judged.verdict is Verdict.SAFE else "missed a safe patch"
            task = f"In one of your games you {what} here. Probe a patch that is sure to be safe."
            yield Puzzle(shown, task, easiest_safe(shown.position)[0])


def _turned(position: Position, layout: bytes, chance: random.Random) -> Game | None:
    """Mirror and turn a position, without its marks. A wide field stays wide, to fit a screen."""
    shape = position.height, position.width
    planes = np.frombuffer(position.shown + layout, np.uint8).reshape(2, *shape)
    planes = planes[:, :: chance.choice((1, -1)), :: chance.choice((1, -1))]
    if max(shape) <= 16 and chance.random() < 0.5:
        planes = planes.swapaxes(1, 2)
    grid = Grid(planes.shape[2], planes.shape[1])
    view = Position(grid, np.minimum(planes[0], COVERED).tobytes(), position.mines)
    return game_showing(view, planes[1].tobytes())
