"""Judging each probe and chord from the position before it, never from the hidden mines."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import pairwise
from math import prod
from statistics import median
from typing import NamedTuple

import numpy as np

from mineswooper.engine.states import Status
from mineswooper.errors import Contradiction
from mineswooper.game import Game, Kind, Move
from mineswooper.grid import RowCol
from mineswooper.position import Position
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.bots import best_given
from mineswooper.solver.hints import CHECKED_AREA, technique_for
from mineswooper.solver.kernel.knowledge import SHOWS_NOTHING

NEARLY_LEAST = 0.03
_LONG_THINK_MS, _LONG_THINK_RATIO, _MOST_LONG_THINKS = 2000, 6, 5


class Verdict(StrEnum):
    FIRST = auto()
    SAFE = auto()
    FORCED = auto()
    RISKY = auto()
    NEEDLESS = auto()
    BLUNDER = auto()
    IDLE = auto()
    UNKNOWN = auto()


MISTAKES = (Verdict.RISKY, Verdict.NEEDLESS, Verdict.BLUNDER)
_GUESSES = (Verdict.FORCED, Verdict.UNKNOWN, *MISTAKES)


class Judged(NamedTuple):
    patch: RowCol
    verdict: Verdict
    risk: float
    least_risk: float
    move: Move
    step: int
    """How many moves had changed the board before it."""
    think_ms: int
    technique: str | None
    """What a safe move took, or what a mistake overlooked."""
    before: Position | None
    """Kept only for a key moment: a guess, a mistake or a long think."""
    probed: tuple[int, ...]


@dataclass(frozen=True)
class Review:
    verdict: str
    moves: list[Judged]

    @property
    def moments(self) -> list[Judged]:
        return [move for move in self.moves if move.before is not None]

    @property
    def accuracy(self) -> float | None:
        """The share of the moves that called for a decision in which it was a sound one."""
        counts = Counter(move.verdict for move in self.moves)
        sound = counts[Verdict.SAFE] + counts[Verdict.FORCED]
        decided = sound + sum(counts[verdict] for verdict in MISTAKES)
        return sound / decided if decided else None

    @property
    def luck(self) -> float:
        """The chance of surviving all the guesses that were made. A blunder is no guess."""
        return prod(1 - move.risk for move in self.moves if move.risk < 1)


def review_game(game: Game, go_on: Callable[[int, int], bool] = lambda done, total: True) -> Review:
    """Review the moves that stand. `go_on` hears of progress, and may stop it short."""
    line = game.line
    times = [0, *(move.ms for move in line if move.kind is not Kind.MARK)]
    thinks = [later - earlier for earlier, later in pairwise(times)]
    usual = median(thinks) if thinks else 0
    longest = sorted(thinks)[-_MOST_LONG_THINKS:]
    judge = _Judge(Game(game.start), max(_LONG_THINK_MS, _LONG_THINK_RATIO * usual, *longest[:1]))
    moves: list[Judged] = []
    for move in line:
        if move.kind is not Kind.MARK:
            if not go_on(len(moves), len(thinks)):
                break
            moves.append(judge.judge(move, thinks[len(moves)]))
        judge.play(move)
    return Review(_game_verdict(game.status, moves), moves)


def _game_verdict(status: Status, moves: list[Judged]) -> str:
    if status is not Status.LOST or not moves:
        return "won" if status is Status.WON else "unfinished"
    if moves[-1].verdict in (Verdict.FIRST, Verdict.FORCED):
        return "unlucky"
    return "mistake" if moves[-1].verdict in MISTAKES else "unknown"


class _Judge:
    def __init__(self, game: Game, long_think_ms: float) -> None:
        self._game = game
        self._long_think_ms = long_think_ms
        self._step = 0
        self._safe: set[int] = (
            set()
        )  # What was once proved safe stays so, which saves most solving.

    def play(self, move: Move) -> None:
        patches = self._game.play(move).patches
        self._step += bool(patches)
        if move.kind is not Kind.MARK:
            self._safe.difference_update(patches)

    def judge(self, move: Move, think_ms: int) -> Judged:
        game = self._game
        probed, position = game.would_probe(move), game.position
        if game.first_probe is None:
            promised = position.first_probe != "any" or move.patch == game.start.first_patch
            chance = 0.0 if promised else position.mines / game.grid.area
            verdict, risk, least = (
                (Verdict.FIRST, chance, chance) if probed else (Verdict.IDLE, 0.0, chance)
            )
        elif self._safe and self._safe.issuperset(probed):
            verdict, risk, least = Verdict.SAFE if probed else Verdict.IDLE, 0.0, 0.0
        else:
            verdict, risk, least = self._weigh(analyze(position), probed)
        slow = verdict is Verdict.SAFE and think_ms >= self._long_think_ms
        before = position if slow or verdict in _GUESSES else None
        technique = None
        if game.grid.area <= CHECKED_AREA and verdict in (
            Verdict.SAFE,
            Verdict.NEEDLESS,
            Verdict.BLUNDER,
        ):
            about = probed[0] if verdict is not Verdict.NEEDLESS and risk in (0, 1) else None
            technique = technique_for(position, about)
        patch = game.grid.row_col(move.patch)
        return Judged(
            patch,
            verdict,
            risk,
            least,
            move,
            self._step,
            think_ms,
            technique,
            before,
            tuple(probed),
        )

    def _weigh(self, analysis: Analysis, probed: list[int]) -> tuple[Verdict, float, float]:
        chances = analysis.probabilities.ravel()
        self._safe = set(np.flatnonzero(chances == 0).tolist())
        risk, least = _risk(analysis, probed), float(np.nanmin(chances))
        if not probed:
            verdict = Verdict.IDLE
        elif risk in (0, 1):
            verdict = Verdict.BLUNDER if risk else Verdict.SAFE
        elif not analysis.exact:
            verdict = Verdict.UNKNOWN
        elif self._safe:
            verdict = Verdict.NEEDLESS
        else:
            sound = risk <= least + NEARLY_LEAST + 1e-12
            sound = sound or [best_given(analysis)] == [*map(self._game.grid.row_col, probed)]
            verdict = Verdict.FORCED if sound else Verdict.RISKY
        return verdict, risk, least


def _risk(analysis: Analysis, probed: list[int]) -> float:
    """Return the chance that any of the patches is mined: each in turn, given those before."""
    position, risk = analysis.position, 0.0
    doubtful = [patch for patch in probed if analysis.probabilities.flat[patch] > 0]
    shown = bytearray(position.shown)
    for index, patch in enumerate(doubtful):
        try:
            given = analyze(replace(position, shown=bytes(shown))) if index else analysis
        except Contradiction:
            return 1.0
        chance = float(given.probabilities.flat[patch])
        if chance == 1:
            return 1.0
        risk = min(risk + (1 - risk) * chance, 1 - 1e-16)
        shown[patch] = SHOWS_NOTHING
    return risk
