"""The easiest deduction that leads to a safe patch."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.grid import RowCol
from mineswooper.board.position import Position
from mineswooper.coach.proof import Claim, Proof, Technique, prove
from mineswooper.coach.telling import Teller
from mineswooper.solver.analysis import analyze
from mineswooper.solver.kernel import CASES, CHAIN, MINE_TOTAL, LadderKernel
from mineswooper.solver.subsets import Excerpt
from mineswooper.solver.workspace import kernel_for
from mineswooper.support.arguments import as_patch, wrong_type

# On a larger field, a local deduction does not wait for a check of the whole position.
CHECKED_AREA = 40_000
_CANDIDATES = 5
_MOST_CANDIDATES = 40


@dataclass(frozen=True)
class Hint:
    patch: RowCol
    clues: tuple[RowCol, ...]
    """The open patches that prove it, with none to spare."""
    technique: Technique
    text: str
    proof: Proof = field(repr=False, compare=False)


def hint(position: Position, near: RowCol | None = None) -> Hint | None:
    """Prove a patch safe by the easiest technique that can, near a patch if there is a choice.

    Marks are never believed. Returns None where no safe patch can be proved.
    """
    if not isinstance(position, Position):
        raise wrong_type("a Position", position)
    near = None if near is None else as_patch(near)
    analysis = analyze(position) if position.grid.area <= CHECKED_AREA else None
    if analysis is not None and analysis.exact and not (analysis.probabilities == 0).any():
        return None
    rung, safe = _climb(position, -1)
    if position.unread and not len(safe := np.setdiff1d(safe, list(position.unread))):
        rung = CASES
    if rung == CASES:
        safe = np.flatnonzero((analysis or analyze(position)).in_sight == 0)
    if not len(safe):
        return None
    rows, cols = np.divmod(safe, position.width)
    distances = np.zeros(len(safe)) if near is None else np.hypot(rows - near[0], cols - near[1])
    return _as_hint(_best_proof(position, rung, safe, distances))


def technique_for(position: Position, patch: int | None) -> Technique:
    """Name what it takes to settle a certain patch, or with None to find any safe one."""
    return Technique.at(_climb(position, -1 if patch is None else patch)[0])


def technique_proving_safe(part: Excerpt, patches: Sequence[int]) -> Technique | None:
    """Name what proves the first of some patches safe, if the part alone proves them all."""
    ladder, rungs = kernel_for(LadderKernel, part.grid), []
    for patch in patches:
        rungs.append(ladder.climb(part.grid.links, part.shown, part.mines, patch, CHAIN))
        if rungs[-1] == CASES or not ladder.proved_safe(patch):
            return None
    return Technique.at(rungs[0])


def _climb(position: Position, focus: int) -> tuple[int, NDArray[np.intp]]:
    ladder = kernel_for(LadderKernel, position.grid)
    rung = ladder.climb(
        position.grid.links, position.shown, position.total_or_negative, focus, MINE_TOTAL
    )
    return rung, ladder.safe_patches()


def _best_proof(
    position: Position, rung: int, safe: NDArray[np.intp], distances: NDArray[np.float64]
) -> Proof:
    """Weigh a few of the nearest patches: a clue less is worth two patches of distance."""
    enough = _CANDIDATES if rung < CHAIN else 2 if rung == CHAIN else 1
    most = 2 if rung >= MINE_TOTAL else _MOST_CANDIDATES
    scored: list[tuple[bool, float, Proof]] = []
    for index in np.argsort(distances, kind="stable")[:most].tolist():
        proof = prove(Claim(position, int(safe[index]), mined=False), rung)
        harder = proof.technique is not Technique.at(rung)
        scored.append((harder, 2 * len(proof.clues) + distances[index], proof))
        if len(scored) >= enough and not all(harder for harder, _, _ in scored):
            break
    return min(scored, key=lambda entry: entry[:2])[2]


def _as_hint(proof: Proof) -> Hint:
    grid = proof.claim.position.grid
    clues = tuple(map(grid.row_col, sorted(proof.clues)))
    text = Teller(proof).text
    return Hint(grid.row_col(proof.claim.patch), clues, proof.technique, text, proof)
