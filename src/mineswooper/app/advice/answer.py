"""What the coach says of another game's position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mineswooper.app.advice.question import Question
from mineswooper.app.slides import Slide, said, step_slides
from mineswooper.app.view import Highlight, Sign
from mineswooper.board.crop import Crop
from mineswooper.board.grid import RowCol
from mineswooper.board.position import MARKED
from mineswooper.board.sides import line_along
from mineswooper.coach.doubts import Doubt, doubts_in_the_way, possible_totals, safe_without_edges
from mineswooper.coach.explanation.lessons import Lesson, way_on, why
from mineswooper.coach.explanation.steps import Phrase
from mineswooper.deal.levels import usual_total
from mineswooper.errors import Contradiction
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import counted, listed, percent, place, sentence

READ_AS = ("blank", "a 1", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "covered", "marked")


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
        text = f"Every safe patch{' in sight' * any(crop.doubts)} is open."
        answer = PositionAnswer([said("Nothing left to do", text)], analysis, totals=totals)
    doubts = doubts_in_the_way(crop)
    return _asking_first(answer, crop, doubts) if doubts else answer


def _totals_to_offer(crop: Crop) -> list[int]:
    if crop.visible.mines is not None:
        return []
    usual = usual_total(crop.visible.grid)
    return possible_totals(replace(crop, totals=crop.totals or ((usual,) if usual else ())))


def _asking_first(answer: PositionAnswer, crop: Crop, doubts: Sequence[Doubt]) -> PositionAnswer:
    grid, doubt = crop.visible.grid, doubts[0]
    if isinstance(doubt, str):
        title, places = f"Is this the {doubt} of the field?", line_along(grid, doubt)
        asked = [grid.row_col(each) for each in places]
        phrases = [Phrase("If the field ends at "), Phrase(f"this {doubt} edge", Sign.AREA)]
    else:
        title, asked = f"Is this patch {READ_AS[crop.shows(doubt)]}?", [doubt]
        where = (crop.position.grid.row_col(crop.outward(doubt)),)
        phrases = [Phrase("If "), Phrase("this patch", Sign.AREA, where), Phrase(" is read right")]
    then = ", a patch is safe." if len(doubts) == 1 else ", a patch may be safe."
    highlights = [Highlight(Sign.AREA, tuple(map(crop.outward, asked)))]
    slide = Slide(title, [*phrases, Phrase(then)], highlights, dims=False)
    return answer._replace(slides=[slide, *answer.slides], doubt=doubt, framed=(Sign.AREA, asked))


def _verdict(analysis: Analysis, lesson: Lesson) -> Slide:
    position, grid = analysis.position, analysis.position.grid
    patch = grid.patch_at(*lesson.patch)
    if not lesson.safe:
        risk = percent(analysis.probabilities[lesson.patch])
        phrases = [
            Phrase("The best guess is "),
            Phrase("this patch", Sign.GUESS, (lesson.patch,)),
            Phrase(f", at a risk of {'' if analysis.exact else 'about '}{risk}."),
        ]
        title = "Nothing in sight is safe" if position.unread else "Nothing is sure to be safe"
        return Slide(title, phrases, [Highlight(Sign.GUESS, (patch,))], dims=False)
    marked = np.frombuffer(position.shown, np.uint8) == MARKED
    if wrong := np.flatnonzero(marked & (analysis.in_sight == 0)).tolist():
        words = "This mark is" if len(wrong) == 1 else "These marks are"
        phrases = [
            Phrase(words[: words.rindex(" ")], Sign.WRONG, tuple(map(grid.row_col, wrong))),
            Phrase(f"{words[words.rindex(' ') :]} on safe ground. Next shows why."),
        ]
        return Slide("A wrong mark", phrases, [Highlight(Sign.WRONG, tuple(wrong))], dims=False)
    others = len(analysis.safe) - 1
    more = f" So {'is' if others == 1 else 'are'} {others} more." if others else ""
    phrases = [
        Phrase("This patch", Sign.TARGET, (lesson.patch,)),
        Phrase(f" is safe.{more} Next shows why."),
    ]
    return Slide("Your next move", phrases, [Highlight(Sign.TARGET, (patch,))], dims=False)


def _impossible(crop: Crop, error: Contradiction) -> PositionAnswer:
    if not error.clues:
        text = f"{sentence(str(error).partition(': ')[2])} Correct the total, or a patch."
        return PositionAnswer([said("The total does not fit", text)])
    one, grid = len(error.clues) == 1, crop.position.grid
    phrases = [
        Phrase("This number" if one else "These numbers", Sign.BROKEN, error.clues),
        Phrase(f" cannot {'' if one else 'all '}be right. "),
        Phrase("A patch nearby may be wrong, or the field may go on out of sight."),
    ]
    highlights = [Highlight(Sign.BROKEN, tuple(grid.patch_at(*each) for each in error.clues))]
    slide = Slide("The numbers do not fit", phrases, highlights, dims=False)
    return PositionAnswer([slide], at_odds=[crop.shifted(each) for each in error.clues])


def clues_at_odds(crop: Crop) -> Sequence[RowCol]:
    try:
        analyze(crop.position)
    except Contradiction as error:
        return [crop.shifted(each) for each in error.clues]
    return ()


def at_odds_in_words(at_odds: Sequence[RowCol], *, points: bool) -> str:
    if len(at_odds) == 1:
        number = "The red number" if points else f"The number at {place(at_odds[0])}"
        return f"{number} does not fit. Correct it, or a patch beside it."
    numbers = "The red numbers" if points else f"The numbers at {listed(list(map(str, at_odds)))}"
    return f"{numbers} cannot all be right. Correct one, or a patch beside them."


def cautions(crop: Crop, answer: PositionAnswer) -> Iterator[str]:
    if answer.analysis is None or answer.doubt is not None:
        return
    if crop.doubtful:
        ringed = counted(len(crop.doubtful), "ringed patch").removeprefix("1 ")
        yield f"The {ringed} may be misread. The answer allows for that."
    if crop.cut:
        yield f"The field may go on past the {listed(crop.cut)}. The answer allows for that."
    elif crop.visible.mines is None and crop.totals and answer.totals:
        totals = listed(list(map(str, answer.totals)), "or")
        yield f"The field may have {totals} mines in all. The answer holds for any total."
    elif crop.visible.mines is None:
        yield "The number of mines is not known. With it, the odds would be exact."
