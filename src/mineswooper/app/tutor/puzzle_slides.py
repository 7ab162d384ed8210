"""What the card says of a puzzle: before it is answered, and afterwards."""

from collections.abc import Sequence

from mineswooper.app.host import Abilities
from mineswooper.app.slides import (
    Slide,
    hint_slides,
    pattern_slides,
    said,
    step_slides,
    where_to_look,
    whole_pattern,
)
from mineswooper.app.tutor.practice_modes.mode import PracticeMode
from mineswooper.app.view import Highlight, Sign
from mineswooper.board.position import Position
from mineswooper.coach.explanation.lessons import Lesson, why
from mineswooper.coach.explanation.steps import Phrase, phrases_of
from mineswooper.coach.puzzles.puzzle import Help, Puzzle, Ruling
from mineswooper.game.game import Kind
from mineswooper.messages import N_, _
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import listed

_ABOUT_MARKS = N_(
    "A cell is covered until you open it. When you know that one hides a mine, put a flag on it, "
    "so that you do not open it."
)
_HOW_BY_HAND = {
    Kind.PROBE: N_("To open a cell, click it, or move to it with the arrows and press Space."),
    Kind.MARK: N_("To flag a cell, right-click it, or press F."),
    Kind.CHORD: N_("To chord, click the number itself, or press Space on it."),
}
_HOW_BY_TOUCH = {
    Kind.PROBE: N_("To open a cell, tap it."),
    Kind.MARK: N_("To flag a cell, hold your finger on it."),
    Kind.CHORD: N_("To chord, tap the number itself."),
}
_HOW_BY_TYPING = {
    Kind.PROBE: N_("To open a cell, type its row and column."),
    Kind.MARK: N_("To flag a cell, type flag, and its row and column."),
    Kind.CHORD: N_("To chord, type chord, and the number's row and column."),
}
_WHERE = {
    Sign.GUESS: N_("They are at {places}."),
    Sign.MINE: N_("The mines are at {places}."),
    Sign.TARGET: N_("The target is at {places}."),
    Sign.AREA: N_("Its corners are {places}."),
}


class PuzzleSlides:
    def __init__(self, puzzle: Puzzle, mode: PracticeMode, abilities: Abilities) -> None:
        self._puzzle, self._mode, self._points = puzzle, mode, abilities.points
        by_hand = _HOW_BY_TOUCH if abilities.touch else _HOW_BY_HAND
        self.how = _((_HOW_BY_TYPING if abilities.typed else by_hand)[puzzle.goal])

    def opening(self) -> list[Slide]:
        """The task comes alone, with an area to look in, or after the solution's steps."""
        puzzle, mode, lesson = self._puzzle, self._mode, self._puzzle.lesson
        if puzzle.help is Help.NONE:
            return [self.task(mode.lead)]
        if puzzle.help is Help.AREA:
            return [self._in_an_area(lesson)]
        if lesson is None:
            return [self.task(mode.idea)]
        steps = step_slides(lesson, mode.title)
        if lesson.match and lesson.match.pattern.name == mode.subject:
            first = pattern_slides(lesson, telling=True)
        else:
            named = [] if lesson.pattern == "all safe" else pattern_slides(lesson)[:1]
            first = [said(mode.title, mode.idea), *named]
        if mode.teaches_controls and puzzle.goal is Kind.MARK:
            first = [said(mode.title, _(_ABOUT_MARKS)), *first]
        steps += whole_pattern(lesson, puzzle.game.position)
        asked = self.task(_("Your turn."))
        if not asked.highlights and puzzle.subject == lesson.pattern:
            asked = asked._replace(highlights=steps[-1].highlights, dims=True)
        return [*first, *steps, asked]

    def task(self, lead: str = "") -> Slide:
        puzzle = self._puzzle
        parts = [lead, puzzle.task, puzzle.progress]
        for each in () if self._points else puzzle.pointers:
            patches = (
                (each.patches[0], each.patches[-1]) if each.sign is Sign.AREA else each.patches
            )
            places = listed([str(puzzle.game.grid.row_col(patch)) for patch in patches])
            parts.append(_(_WHERE[each.sign], places=places) if patches else "")
        if puzzle.help is Help.STEPS and self._mode.teaches_controls:
            parts.append(self.how)
        text = " ".join(filter(None, parts))
        return said(self._mode.title, text, puzzle.pointers)._replace(place=self._mode.place)

    def hint(self, lesson: Lesson) -> list[Slide]:
        if lesson.safe or lesson.reason:
            return hint_slides(lesson, self._puzzle.game.position)
        return step_slides(lesson, _("Hint"))

    def praise(self, ruling: Ruling, before: Position, remark: str) -> list[Slide]:
        text = " ".join([ruling.words or _("The numbers prove it."), remark]).strip()
        right = said(_("Right!"), text, [Highlight(Sign.PLAYED, (ruling.patch,))])
        slides = [right._replace(place=self._mode.place)]
        if self._points and not ruling.words:  # In case it was luck.
            slides += step_slides(why(analyze(before), ruling.patch), _("The proof"))
        elif self._points and (lesson := self._puzzle.lesson) and lesson.reason:
            slides += step_slides(lesson, _("The reason"))
        return slides

    def correction(self, ruling: Ruling, before: Position, remark: str) -> list[Slide]:
        """Show briefly why an answer is wrong, and then explain a right one."""
        played = [Highlight(Sign.PLAYED, (ruling.patch,))]
        slides = [said(_("Not quite"), ruling.words, played)]
        first, *others = slides if ruling.words else self._against(analyze(before), ruling.patch)
        first = first._replace(
            phrases=[*first.phrases, *([Phrase(f" {remark}")] if remark else [])]
        )
        lesson = self._puzzle.way_on()
        return [first, *others, *(step_slides(lesson, _("A right answer")) if lesson else [])]

    def _against(self, analysis: Analysis, patch: int) -> list[Slide]:
        slides = step_slides(why(analysis, patch), _("Not quite"))
        if analysis.probabilities.flat[patch] in (0, 1):
            return slides
        is_mark = self._puzzle.goal is Kind.MARK  # One layout against the answer is enough.
        against = slides[-1 if is_mark else min(1, len(slides) - 1)]
        phrases: Sequence[Phrase] = against.phrases
        if is_mark:
            text = _("The numbers would fit just as well with [those|that cell] safe.")
            asked = {"those": [Highlight(Sign.GROUP, (patch,))]}
            phrases = phrases_of(analysis.position.grid, text, asked)
        lead = Phrase(_("The numbers do not prove that.") + " ")
        return [against._replace(phrases=[lead, *phrases], place="")]

    def _in_an_area(self, lesson: Lesson | None) -> Slide:
        game, asked = self._puzzle.game, self.task()
        is_one_proof = lesson and lesson.match and lesson.pattern == self._puzzle.subject
        look = where_to_look(lesson, game.position).highlights if lesson and is_one_proof else ()
        if not look:
            return self.task(_("Now try one yourself."))
        text = _("Now try one yourself, in [area|this area].") + " "
        lead = phrases_of(game.grid, text, {"area": look})
        return asked._replace(phrases=[*lead, *asked.phrases], highlights=look, dims=True)
