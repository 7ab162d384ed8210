"""Works out the advice for a position from another game: the next move, its explanation, and any
warnings.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mineswooper.app.advice.question import Question
from mineswooper.app.slides import Slide, pointing, said, step_slides
from mineswooper.app.view import Highlight, Sign
from mineswooper.board.crop import Crop
from mineswooper.board.grid import RowCol
from mineswooper.board.position import COVERED, MARKED
from mineswooper.board.sides import line_along
from mineswooper.coach.doubts import Doubt, doubts_in_the_way, possible_totals, safe_without_edges
from mineswooper.coach.explanation.lessons import Lesson, way_on, why
from mineswooper.deal.levels import usual_total
from mineswooper.errors import Contradiction
from mineswooper.messages import N_, _, ngettext
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import joined, listed, one_of, percent

_IS_IT_THE_EDGE = {
    "top": N_("Is this the top of the board?"),
    "bottom": N_("Is this the bottom of the board?"),
    "left": N_("Is this the left edge of the board?"),
    "right": N_("Is this the right edge of the board?"),
}
_IS_IT_SO = {
    0: N_("Is this cell blank?"),
    **dict.fromkeys(range(1, COVERED), N_("Does this cell show {number}?")),
    COVERED: N_("Is this cell covered?"),
    MARKED: N_("Is this cell flagged?"),
}
_SIDE_NAMES = {
    # Translators: These are listed in "The board may go on out of sight: top, left."
    "top": N_("top"),
    "bottom": N_("bottom"),
    "left": N_("left"),
    "right": N_("right"),
}


class PositionAnswer(NamedTuple):
    slides: Sequence[Slide]
    analysis: Analysis | None = None
    lesson: Lesson | None = None
    at_odds: Sequence[RowCol] = ()
    doubt: Doubt | None = None
    """What the first slide asks the player to confirm."""
    totals: Sequence[int] = ()
    """The mine totals to offer."""
    framed: tuple[Sign, Sequence[RowCol]] = (Sign.TARGET, ())
    """What to frame on the player's picture."""


def answer_to(question: Question, about: int | None) -> PositionAnswer:
    """Work out the next move or, given a patch, why that patch is safe, a mine or uncertain."""
    crop = question.crop
    try:
        analysis = analyze(crop.position)
    except Contradiction as error:
        return _impossible(crop, error)
    totals = _totals_to_offer(crop)
    if about is not None:
        lesson = why(analysis, about)
        sign = Sign.TARGET if lesson.safe else Sign.PLAYED
        framed = sign, [crop.shifted(lesson.patch)]
        return PositionAnswer(step_slides(lesson), analysis, lesson, totals=totals, framed=framed)
    is_read = question.source == "picture" or any(crop.doubts)
    if way := way_on(analysis, preferred=safe_without_edges(crop) if is_read else ()):
        framed = Sign.TARGET if way.safe else Sign.GUESS, [crop.shifted(way.patch)]
        slides = [_verdict(analysis, way), *step_slides(way)]
        answer = PositionAnswer(slides, analysis, way, totals=totals, framed=framed)
    else:
        in_sight = _("Every safe cell in sight is open.")
        text = in_sight if any(crop.doubts) else _("Every safe cell is open.")
        answer = PositionAnswer([said(_("Nothing left to do"), text)], analysis, totals=totals)
    doubts = doubts_in_the_way(crop)
    return _asking_first(answer, crop, doubts) if doubts else answer


def _totals_to_offer(crop: Crop) -> list[int]:
    if crop.visible.mines is not None:
        return []
    usual = usual_total(crop.visible.grid)
    return possible_totals(replace(crop, totals=crop.totals or ((usual,) if usual else ())))


def _asking_first(answer: PositionAnswer, crop: Crop, doubts: Sequence[Doubt]) -> PositionAnswer:
    grid, doubt = crop.visible.grid, doubts[0]
    is_last = len(doubts) == 1
    if isinstance(doubt, str):
        title, role = _(_IS_IT_THE_EDGE[doubt]), "area"
        asked = [grid.row_col(each) for each in line_along(grid, doubt)]
        surely = _("If the board ends at [area|this edge], a cell is safe.")
        perhaps = _("If the board ends at [area|this edge], a cell may be safe.")
    else:
        shows, role, asked = crop.shows(doubt), "cell", [doubt]
        title = _(_IS_IT_SO[shows], number=shows)
        surely = _("If [cell|this cell] was read right, another is safe.")
        perhaps = _("If [cell|this cell] was read right, another may be safe.")
    area = Highlight(Sign.AREA, tuple(map(crop.outward, asked)))
    slide = pointing(title, surely if is_last else perhaps, crop.position.grid, {role: area})
    return answer._replace(slides=[slide, *answer.slides], doubt=doubt, framed=(Sign.AREA, asked))


def _verdict(analysis: Analysis, lesson: Lesson) -> Slide:
    position, grid = analysis.position, analysis.position.grid
    patch = grid.patch_at(*lesson.patch)
    if not lesson.safe:
        risk = percent(analysis.probabilities[lesson.patch], exact=analysis.exact)
        text = _("The best guess is [guess|this cell], at a risk of {risk}.", risk=risk)
        title = (
            _("Nothing in sight is safe") if position.unread else _("Nothing is sure to be safe")
        )
        return pointing(title, text, grid, {"guess": Highlight(Sign.GUESS, (patch,))})
    marked = np.frombuffer(position.shown, np.uint8) == MARKED
    if wrong := np.flatnonzero(marked & (analysis.in_sight == 0)).tolist():
        text = ngettext(
            "[wrong|This flag] is on a safe cell. Choose Next to see why.",
            "[wrong|These flags] are on safe cells. Choose Next to see why.",
            len(wrong),
        )
        return pointing(
            _("A wrong flag"), text, grid, {"wrong": Highlight(Sign.WRONG, tuple(wrong))}
        )
    text = _("[target|This cell] is safe. Choose Next to see why.")
    if others := len(analysis.safe) - 1:
        text = ngettext(
            "[target|This cell] is safe, and so is one other. Choose Next to see why.",
            "[target|This cell] is safe, and so are {count} others. Choose Next to see why.",
            others,
        )
    return pointing(_("Your next move"), text, grid, {"target": Highlight(Sign.TARGET, (patch,))})


def _impossible(crop: Crop, error: Contradiction) -> PositionAnswer:
    if not error.clues:
        text = _(
            "The numbers do not allow a mine total of {total}. Correct the total, or a cell.",
            total=crop.position.mines,
        )
        return PositionAnswer([said(_("The total does not fit"), text)])
    text = ngettext(
        "[broken|This number] cannot be right. A cell nearby may be wrong, or the board may go on "
        "out of sight.",
        "[broken|These numbers] cannot all be right. A cell nearby may be wrong, or the board may "
        "go on out of sight.",
        len(error.clues),
    )
    grid = crop.position.grid
    broken = Highlight(Sign.BROKEN, tuple(grid.patch_at(*each) for each in error.clues))
    slide = pointing(_("The numbers do not fit"), text, grid, {"broken": broken})
    return PositionAnswer([slide], at_odds=[crop.shifted(each) for each in error.clues])


def clues_at_odds(crop: Crop) -> Sequence[RowCol]:
    try:
        analyze(crop.position)
    except Contradiction as error:
        return [crop.shifted(each) for each in error.clues]
    return ()


def at_odds_in_words(at_odds: Sequence[RowCol], *, points: bool) -> str:
    if points:
        return ngettext(
            "The red number does not fit. Correct it, or what is beside it.",
            "The red numbers cannot all be right. Correct one, or what is beside them.",
            len(at_odds),
        )
    return ngettext(
        "The number at {places} does not fit. Correct it, or what is beside it.",
        "The numbers at {places} cannot all be right. Correct one, or what is beside them.",
        len(at_odds),
        places=listed(list(map(str, at_odds))),
    )


def cautions(crop: Crop, answer: PositionAnswer) -> Iterator[str]:
    if answer.analysis is None or answer.doubt is not None:
        return
    if crop.doubtful:
        yield ngettext(
            "The ringed cell may be misread. The answer allows for that.",
            "The {count} ringed cells may be misread. The answer allows for that.",
            len(crop.doubtful),
        )
    if crop.cut:
        sides = joined(_(_SIDE_NAMES[side]) for side in crop.cut)
        yield _(
            "The board may be cut off at these sides: {sides}. What is shown as safe is safe "
            "either way.",
            sides=sides,
        )
    elif crop.visible.mines is None and crop.totals and answer.totals:
        totals = one_of(list(map(str, answer.totals)))
        yield _("The mine total may be {totals}. The answer holds for any total.", totals=totals)
    elif crop.visible.mines is None:
        yield _("The number of mines is not known. With it, the odds would be exact.")
