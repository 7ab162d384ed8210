"""Shares a game's lost win chance, and its time, among their causes.

A cause is a pattern's name, or one of the names below.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.speed import unused_marks
from mineswooper.coach.verdicts import MISTAKES, Judged, Review, Verdict
from mineswooper.game.game import Game, Kind, Move

GUESSING, SLIPS, MARKS, CHORDS, TRAVEL = "guessing", "slips", "marks", "chords", "travel"
CAUSES = {*PATTERNS, GUESSING, SLIPS, MARKS, CHORDS, TRAVEL}
FLUENT = "all safe"
"""The pattern whose speed is the player's norm, against which the others are timed."""
LONGEST_THINK_MS = 60_000  # After that, the player has walked away.
USUAL_STRIDE = 2.5
"""The norm for travel: the patches from one click to the next, for one who works where they are."""
_FEWEST_STRIDES = 20


class Cost(NamedTuple):
    """What one cause cost in one game."""

    chance: float = 0.0
    ms: float = 0.0
    """Time over the norm. It is negative where the player was quicker than that."""
    times: int = 0
    """How many mistakes or wasted clicks it was behind."""
    step: int | None = None
    """The worst example, as a step of the game's replay."""


class _Charge(NamedTuple):
    cause: str
    chance: float
    ms: float
    is_fault: bool
    step: int


def costs_of(game: Game, review: Review, ways: Mapping[int, str]) -> dict[str, Cost]:
    """`ways` has the pattern that each move took or overlooked, by the move's step."""
    by_cause: dict[str, list[_Charge]] = defaultdict(list)
    for move in review.moves:
        if move.verdict in MISTAKES and move.cost:
            cause = SLIPS if move.is_slip else ways.get(move.step, GUESSING)
            by_cause[cause].append(_Charge(cause, move.cost, 0, True, move.step))
    for charge in _time_charges(game, review, ways):
        by_cause[charge.cause].append(charge)
    return {
        cause: Cost(
            sum(each.chance for each in charges),
            sum(each.ms for each in charges),
            sum(each.is_fault for each in charges),
            max(charges, key=lambda each: (each.chance, each.ms)).step,
        )
        for cause, charges in by_cause.items()
    }


def _time_charges(game: Game, review: Review, ways: Mapping[int, str]) -> Iterator[_Charge]:
    """Give each click's time to travel, to waste, or to the pattern that the next opening took."""
    line, moves, unused = (
        game.line[game.start.setup_moves :],
        iter(review.moves),
        unused_marks(game),
    )
    judged = [None if move.kind is Kind.MARK else next(moves) for move in line]
    # The clock starts at the first probe, so the clicks up to it took no time.
    first = next((index for index, each in enumerate(judged) if each), len(line))
    if len(line) - first < 2:
        return
    line, judged = line[first:], judged[first + 1 :]
    wastes = np.array([_waste(*each, unused) for each in zip(line[1:], judged, strict=True)])
    is_fluent = np.array([not each or ways.get(each.step) == FLUENT for each in judged])
    waits = np.diff([move.ms for move in line]).clip(0, LONGEST_THINK_MS).astype(float)
    travels = _travels(game, line, waits, is_fluent)
    waits -= travels
    # A think may end in a wasted click, and only the click itself is then the waste.
    longest = {each: 2 * float(np.median(waits[wastes == each])) for each in set(wastes.tolist())}
    thinks: list[tuple[str, float, int]] = []
    think, step = 0.0, 0
    for move, waste, wait, travel in zip(judged, wastes.tolist(), waits, travels, strict=True):
        step, think = move.step if move else step + 1, think + wait
        yield _Charge(TRAVEL, 0, float(travel), False, step)
        if waste:
            think -= (wasted := min(float(wait), longest[waste]))
            yield _Charge(waste, 0, wasted, True, step)
        elif move and move.step in ways:
            thinks.append((ways[move.step], float(think), step))
            think = 0
    if fluent := [ms for way, ms, _ in thinks if way == FLUENT]:
        norm = sum(fluent) / len(fluent)
        yield from (
            _Charge(way, 0, ms - norm, False, at) for way, ms, at in thinks if way != FLUENT
        )


def _waste(move: Move, judged: Judged | None, unused: set[int]) -> str:
    if judged is None:
        return MARKS if move.patch in unused else ""
    return CHORDS if judged.verdict is Verdict.IDLE and move.kind is Kind.CHORD else ""


def _travels(
    game: Game, line: list[Move], waits: NDArray[np.float64], is_fluent: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """Return the time that each click spent on going further than the usual stride.

    The time for a patch of distance is fitted to the clicks that needed no thought, so a finger
    is measured as a mouse is. It is 0 unless distance clearly slows this player.
    """
    rows, cols = np.divmod([move.patch for move in line], game.grid.width)
    strides = np.hypot(np.diff(rows), np.diff(cols))
    x, y = strides[is_fluent], waits[is_fluent]
    if len(x) < _FEWEST_STRIDES or not x.std() or not y.std():
        return np.zeros(len(waits))
    correlation = np.corrcoef(x, y)[0, 1]
    slope = correlation * y.std() / x.std() if correlation > 2 / len(x) ** 0.5 else 0.0
    return np.asarray(slope * (strides - USUAL_STRIDE))
