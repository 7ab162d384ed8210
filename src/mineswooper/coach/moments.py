"""A key moment: what was played, and what should have been."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mineswooper.board.position import MARKED, Position
from mineswooper.coach.hints import Hint, explain, hint
from mineswooper.coach.judging import Judged, Review, Verdict, positions_before
from mineswooper.engine.states import Status
from mineswooper.game.game import Game, Kind
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.guessing import best_given
from mineswooper.support.words import listed, percent, place

_LABELS = {
    Verdict.SAFE: "A long think",
    Verdict.FORCED: "A forced guess",
    Verdict.RISKY: "A risky guess",
    Verdict.NEEDLESS: "A needless guess",
    Verdict.BLUNDER: "A blunder",
    Verdict.UNKNOWN: "A guess, perhaps",
}


class Moment(NamedTuple):
    heading: str
    text: str
    """What was played. The proof, where there is one, goes on from it."""
    analysis: Analysis
    played: int
    better: int | None
    wrong_marks: list[int]
    proof: Hint | None

    @property
    def full_text(self) -> str:
        return f"{self.text} {self.proof.text}" if self.proof else self.text


def moments_of(review: Review, game: Game, wanted: Iterable[Judged]) -> Iterator[Moment]:
    """Explain moments one at a time, since each holds the odds of a whole field."""
    return (_moment(*each, review, game) for each in positions_before(game, wanted))


def _moment(judged: Judged, position: Position, review: Review, game: Game) -> Moment:
    """Explain one of a review's moments. The mines serve only to name a lost chord's mark."""
    fatal = game.status is Status.LOST and judged is review.moves[-1]
    grid, analysis = position.grid, analyze(position)
    played = f"The {judged.move.kind} at {place(judged.patch)}"
    wrong = _wrong_marks(position, judged, game.layout or b"") if fatal else []
    proof, better = None, None
    if judged.verdict is Verdict.SAFE:
        text = f"{played} was safe, and took {judged.think_ms / 1000:.1f} s."
        proof = explain(position, judged.probed[0], mined=False)
    else:
        proof, best = hint(position, judged.patch), best_given(analysis)
        text = f"{played} risked {percent(judged.risk)}{', and lost' if fatal else ''}."
        if wrong:
            marks = listed([place(grid.row_col(patch)) for patch in wrong])
            text += f" The mark at {marks} was wrong."
        if proof is not None:
            better = proof.proof.claim.patch
        elif judged.verdict is Verdict.FORCED:
            text += " No patch was safe, and it was a sound choice."
        elif best is not None:
            better = grid.patch_at(*best)
            text += (
                f" The least risk was {percent(judged.least_risk)}, and the guess that wins most "
                f"was {place(best)}, at {percent(analysis.probabilities[best])}."
            )
        if mines := [p for p in judged.probed if analysis.probabilities.flat[p] == 1]:
            safe = f"The patch at {place(proof.patch)} was safe, and the" if proof else "The"
            text += f" {safe} mine could be proved."
            proof = explain(position, mines[0], mined=True)
        elif proof is not None:
            text += " There was a safe patch."
    heading = f"{_LABELS[judged.verdict]} at {judged.move.ms / 1000:.1f} s"
    return Moment(heading, text, analysis, judged.move.patch, better, wrong, proof)


def _wrong_marks(position: Position, judged: Judged, layout: bytes) -> list[int]:
    around = position.grid.neighbours(judged.move.patch) if judged.move.kind is Kind.CHORD else []
    return [patch for patch in around if position.shown[patch] == MARKED and not layout[patch]]
