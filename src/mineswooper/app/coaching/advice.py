"""What each press of Hint says about a position."""

from mineswooper.app.coaching.explaining import WHAT_IT_TAKES, explanation
from mineswooper.app.note import Highlight, Note
from mineswooper.app.view import Sign
from mineswooper.board.grid import RowCol
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.coach.hints import CHECKED_AREA, Hint, explain, hint
from mineswooper.solver.analysis import analyze
from mineswooper.solver.guessing import best_given
from mineswooper.support.words import percent, place

_AREA_REACH = 2


def advise(position: Position, near: RowCol | None, *, lettered: bool, fair: bool) -> list[Note]:
    """Return the stages, each of which tells more than the one before."""
    if (wrong := _wrong_mark(position)) is not None:
        return _about_mark(explain(position, wrong, mined=False), lettered)
    if (tip := hint(position, near)) is None:
        return [_about_guess(position, fair)]
    if position.shown[tip.proof.claim.patch] == MARKED:
        return _about_mark(tip, lettered)
    reasoning, signs = explanation(tip, lettered=lettered, conclude=False)
    answer = f"Probe the patch at {place(tip.patch)}."
    if lettered:
        answer = f"{reasoning} So probe the target, at {place(tip.patch)}."
    return [
        Note(f"There is a safe patch. {WHAT_IT_TAKES[tip.technique]}"),
        _where_to_look(tip, lettered),
        Note(reasoning, highlights=signs),
        Note(answer, highlights=explanation(tip, lettered=lettered, conclude=True)[1]),
    ]


def _wrong_mark(position: Position) -> int | None:
    if MARKED not in position.shown or position.grid.area > CHECKED_AREA:
        return None
    safe = (position.grid.patch_at(*patch) for patch in sorted(analyze(position).safe))
    return next((patch for patch in safe if position.shown[patch] == MARKED), None)


def _about_mark(tip: Hint, lettered: bool) -> list[Note]:
    patch = tip.proof.claim.patch
    reasoning, signs = explanation(tip, lettered=lettered, conclude=True)
    signs[patch] = signs[patch]._replace(sign=Sign.WRONG)
    return [
        Note(
            f"Your mark at {place(tip.patch)} is wrong: that patch is safe.",
            highlights={patch: Highlight(Sign.WRONG)},
        ),
        Note(reasoning, highlights=signs),
    ]


def _where_to_look(tip: Hint, shaded: bool) -> Note:
    """Centre on the nearest clue, since the middle of the area must not give the patch away."""
    grid = tip.proof.claim.position.grid
    row, col = min(tip.clues or [tip.patch], key=lambda clue: _distance(clue, tip.patch))
    reach = max(_AREA_REACH, _distance((row, col), tip.patch))
    rows = range(max(row - reach, 0), min(row + reach + 1, grid.height))
    cols = range(max(col - reach, 0), min(col + reach + 1, grid.width))
    area = {grid.patch_at(r, c): Highlight(Sign.AREA) for r in rows for c in cols}
    lead = "Look in the shaded area:" if shaded else "Look in"
    text = f"{lead} rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]}."
    return Note(text, highlights=area)


def _distance(one: RowCol, other: RowCol) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _about_guess(position: Position, fair: bool) -> Note:
    analysis = analyze(position)
    best = best_given(analysis)
    if best is None:
        return Note("Every covered patch is a mine.")
    if min(position.shown) >= COVERED and position.first_probe != "any":
        text = f"The first probe is always safe. A good one is {place(best)}."
    else:
        lead = "No patch is sure to be safe" if analysis.exact else "No safe patch could be found"
        risk = ("" if analysis.exact else "about ") + percent(analysis.probabilities[best])
        text = f"{lead}, so a guess is due. The best is {place(best)}, at a risk of {risk}."
        if fair:
            text += " In a fair game, though, a forced guess never loses."
    return Note(text, highlights={position.grid.patch_at(*best): Highlight(Sign.TARGET)})
