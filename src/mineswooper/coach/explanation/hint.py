"""The library's `hint` function.

The solver picks the easiest safe patch and the numbers that prove it, and this module explains the
proof.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from mineswooper.board.crop import Crop
from mineswooper.board.grid import RowCol
from mineswooper.board.position import Position
from mineswooper.coach.explanation.lessons import Lesson, lesson_from
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.solver.kernel import CASES, CHAIN, MINE_TOTAL
from mineswooper.solver.ladder import Evidence, Technique, climb, evidence_for
from mineswooper.support.arguments import as_patch, wrong_type
from mineswooper.support.words import place

_CANDIDATES, _MOST_CANDIDATES = 5, 40


@dataclass(frozen=True)
class Hint:
    patch: RowCol
    clues: tuple[RowCol, ...]
    """The open patches that prove it, with none to spare."""
    technique: Technique
    uses_total: bool = field(repr=False)
    lesson: Lesson = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        """The proof in sentences, which name each patch by its row and column."""
        match = self.lesson.match
        is_named = match is not None and match.pattern.is_numbered
        name = [f"This is the {self.lesson.pattern} pattern."] if is_named else []
        conclusion = f"So the cell at {place(self.patch)} is safe."
        return " ".join([*name, *map(str, self.lesson.steps), conclusion])

    def within(self, crop: Crop) -> "Hint":
        """Return the same hint, with rows and columns counted from the top left of the crop's
        visible part.
        """
        patch, clues = crop.shifted(self.patch), tuple(map(crop.shifted, self.clues))
        return replace(self, patch=patch, clues=clues, lesson=self.lesson.within(crop))


def hint(position: Position, near: RowCol | None = None) -> Hint | None:
    """Return a hint that proves a patch safe by the easiest technique possible, preferring patches
    close to `near`.

    The player's marks are not trusted. Returns None if no patch can be proved safe.
    """
    if not isinstance(position, Position):
        raise wrong_type("a Position", position)
    near = None if near is None else as_patch(near)
    analysis = analyze(position)
    if (evidence := _easiest(analysis, near)) is None:
        return None
    patch, clues = (position.grid.row_col(evidence.patch), sorted(evidence.clues))
    places, lesson = tuple(map(position.grid.row_col, clues)), lesson_from(analysis, evidence)
    return Hint(patch, places, evidence.technique, evidence.uses_total, lesson)


def _easiest(analysis: Analysis, near: RowCol | None) -> Evidence | None:
    """Return the evidence for the easiest of a few safe patches nearest to `near`, or None if no
    patch is safe.

    Each extra clue counts as much as two patches of distance.
    """
    position = analysis.position
    if analysis.exact and not (analysis.probabilities == 0).any():
        return None
    rung, safe = climb(position)
    if position.unread and not len(safe := np.setdiff1d(safe, list(position.unread))):
        rung = CASES
    if rung == CASES:
        safe = np.flatnonzero(analysis.in_sight == 0)
    rows, cols = np.divmod(safe, position.width)
    distances = np.zeros(len(safe)) if near is None else np.hypot(rows - near[0], cols - near[1])
    enough = _CANDIDATES if rung < CHAIN else 2 if rung == CHAIN else 1
    most = 2 if rung >= MINE_TOTAL else _MOST_CANDIDATES
    scored: list[tuple[bool, float, Evidence]] = []
    for index in np.argsort(distances, kind="stable")[:most].tolist():
        evidence = evidence_for(position, int(safe[index]), rung)
        is_harder = evidence.technique is not Technique.at(rung)
        scored.append((is_harder, 2 * len(evidence.clues) + distances[index], evidence))
        if len(scored) >= enough and not all(is_harder for is_harder, _, _ in scored):
            break
    return min(scored, key=lambda entry: entry[:2])[2] if scored else None
