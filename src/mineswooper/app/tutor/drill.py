"""Runs puzzles on the main board: poses each one, judges the answer, and explains it."""

import time
from collections.abc import Sequence
from functools import partial

from mineswooper.app.activity import Activity
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.note import Note, action_of
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.slides import (
    Slide,
    Walkthrough,
    buttons,
    hint_slides,
    pattern_slides,
    said,
    step_slides,
    where_to_look,
)
from mineswooper.app.stage import Stage
from mineswooper.app.tutor.hints import invitation_card
from mineswooper.app.tutor.practice_modes import PracticeMode, Then
from mineswooper.app.view import Buttons, Highlight, Sign
from mineswooper.coach.causes import GUESSING
from mineswooper.coach.explanation.lessons import why
from mineswooper.coach.explanation.steps import Phrase, phrases_of
from mineswooper.coach.puzzles import Help, Puzzle
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind, Move
from mineswooper.history.answers import PracticeAnswer, add_answer
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import listed, percent

_LONGEST_COUNTED_MS = 120_000  # After that, the player has walked away.
_TICK_MS = 250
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
_ASKS_FOR = {
    Kind.MARK: N_("This one asks for a flag."),
    Kind.CHORD: N_("This one asks for a chord."),
}


class Drill(Activity):
    def __init__(
        self,
        stage: Stage,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        mode: PracticeMode,
    ) -> None:
        self._stage, self._display, self._jobs, self._recorder = stage, display, jobs, recorder
        self._mode = mode
        self._job = jobs.new()
        by_hand = _HOW_BY_TOUCH if display.abilities.touch else _HOW_BY_HAND
        self._how = _HOW_BY_TYPING if display.abilities.typed else by_hand
        self._puzzle: Puzzle | None = None
        self._answered = self._over = False
        self._helps: set[str] = set()
        """What has given this puzzle's answer away."""
        self._card: Note | None = None
        self._posed_at, self._took_ms = 0.0, 0
        self._next()

    @property
    def ms(self) -> int:
        left = self._mode.ms_left
        return self._took_ms if left is None else left + 999 * bool(left)

    def answer(self, kind: Kind, patch: int) -> None:
        puzzle, move = self._puzzle, Move(0, kind, patch)
        if puzzle is None or self._is_out_of_time() or not self._job.idle:
            return
        probed = puzzle.game.would_probe(move)
        if self._answered:
            self.explain(patch)
        elif kind is Kind.MARK and (
            puzzle.goal is not Kind.MARK or not puzzle.game.is_covered(patch)
        ):
            self._play(puzzle, move)  # Marks are the player's own notes.
        elif kind is Kind.MARK:
            self._judge(puzzle, move, [patch])
        elif probed and puzzle.choices and not set(probed) <= set(puzzle.choices):
            raise IllegalMove(_("choose one of the two cells with a question mark"))
        elif probed and (kind is puzzle.goal or puzzle.goal is Kind.PROBE):
            self._judge(puzzle, move, probed)
        elif kind is puzzle.goal or puzzle.goal is Kind.PROBE:
            raise IllegalMove(" ".join([_("That changes nothing."), puzzle.task]))
        else:
            raise IllegalMove(" ".join([_(_ASKS_FOR[puzzle.goal]), _(self._how[puzzle.goal])]))

    def explain(self, patch: int) -> None:
        if self._puzzle is not None and not self._over:
            slides = step_slides(why(analyze(self._puzzle.game.position), patch))
            self._helps.add("why")
            self._tell(slides)

    def hint(self) -> None:
        if self._over or self._answered or not (self._puzzle and self._puzzle.lesson):
            raise IllegalMove(_("there is no more to show here"))
        self._helps.add("hint")
        self._tell(hint_slides(self._puzzle.lesson, self._puzzle.game.position), hinting=True)

    def note_help(self, kind: Kind) -> None:
        self._helps.add(kind)

    def invite(self) -> None:
        if self._over:
            raise IllegalMove(_("there is no puzzle to ask about"))
        self._card = self._card or self._display.card
        self._display.show_card(invitation_card(self._stage.close_item))

    def show_card(self) -> None:
        if not self._over:
            self._display.show_card(self._card)
        self._card = None

    def stop(self) -> None:
        self._over = True
        self._job.cancel()

    def _next(self) -> None:
        if self._job.idle and not self._is_out_of_time():
            self._job.start(self._mode.make, self._pose)

    def _pose(self, puzzle: Puzzle | None) -> None:
        if puzzle is None:
            self._over = True
            self._mode.end()
            return
        is_first, self._puzzle = self._puzzle is None, puzzle
        self._answered, self._helps, self._card = False, set(), None
        self._posed_at, self._took_ms = time.monotonic(), 0
        self._stage.enter(self._mode.board_mode, self, puzzle.game)
        self._tell(self._opening(puzzle))
        if is_first and self._mode.ms_left is not None:
            self._tick()

    def _opening(self, puzzle: Puzzle) -> list[Slide]:
        """Return the slides that introduce a puzzle.

        Depending on its level of help, the task comes alone, with an area to look in, or after the
        solution's steps.
        """
        mode, lesson = self._mode, puzzle.lesson
        asked = self._task(puzzle)
        if lesson is None or puzzle.help is Help.NONE:
            return [asked]
        if puzzle.help is Help.AREA:
            if (
                not lesson.match
                or not (look := where_to_look(lesson, puzzle.game.position)).highlights
            ):
                lead: Sequence[Phrase] = [Phrase(_("Now try one yourself.") + " ")]
                return [asked._replace(phrases=[*lead, *asked.phrases])]
            text = _("Now try one yourself, in [area|this area].") + " "
            lead = phrases_of(puzzle.game.grid, text, {"area": look.highlights})
            both = [*look.highlights, *asked.highlights]
            return [asked._replace(phrases=[*lead, *asked.phrases], highlights=both, dims=True)]
        named = pattern_slides(lesson)
        is_own = lesson.match and lesson.match.pattern.name == mode.subject
        first = (
            named
            if is_own
            else [said(mode.title, mode.idea), *([] if lesson.pattern == "all safe" else named[:1])]
        )
        if mode.teaches_controls and puzzle.goal is Kind.MARK:
            first = [said(mode.title, _(_ABOUT_MARKS)), *first]
        steps = step_slides(lesson, mode.title)
        phrases, highlights = (
            [Phrase(_("Your turn.") + " "), *asked.phrases],
            asked.highlights or steps[-1].highlights,
        )
        return [*first, *steps, asked._replace(phrases=phrases, highlights=highlights, dims=True)]

    def _task(self, puzzle: Puzzle) -> Slide:
        grid, choices = puzzle.game.grid, puzzle.choices
        phrases = [Phrase(puzzle.task)]
        if choices and not self._display.abilities.points:
            places = listed([str(grid.row_col(each)) for each in choices])
            phrases.append(Phrase(" " + _("They are at {places}.", places=places)))
        if puzzle.help is Help.STEPS and self._mode.teaches_controls:
            phrases.append(Phrase(" " + _(self._how[puzzle.goal])))
        highlights = [Highlight(Sign.GUESS, choices)] if choices else []
        return Slide(self._mode.title, phrases, highlights, self._mode.place, dims=False)

    def _judge(self, puzzle: Puzzle, move: Move, patches: list[int]) -> None:
        """Score and record the player's answer, and show the outcome.

        Any provable patch is right and a lucky guess is not, unless the puzzle lists its answers.
        """
        analysis, mined = analyze(puzzle.game.position), move.kind is Kind.MARK
        chances = analysis.probabilities.ravel()
        wrong = [
            p
            for p in patches
            if (p not in puzzle.answers if puzzle.answers else chances[p] != mined)
        ]
        then, remark = self._mode.score(puzzle, right=not wrong, helped=bool(self._helps))
        self._answered = then is not Then.TRY_AGAIN
        self._record(puzzle, right=not wrong)
        if wrong:
            self._tell(self._why_not(puzzle, analysis, wrong[0]))
            return
        if not (puzzle.answers and puzzle.game.first_probe):  # A right guess may still be a mine.
            self._play(puzzle, move)
        if then is Then.NEXT_PUZZLE:
            self._next()
            return
        praise = puzzle.praise or (
            _("That is the best guess here.") if puzzle.answers else _("The numbers prove it.")
        )
        right = said(
            _("Right!"), f"{praise} {remark}".strip(), [Highlight(Sign.PLAYED, (move.patch,))]
        )
        slides = [right._replace(place=self._mode.place)]
        if not (puzzle.answers or puzzle.praise) and self._display.abilities.points:
            slides += step_slides(why(analysis, patches[0]), _("The proof"))  # In case it was luck.
        self._tell(slides, was_right=True)

    def _why_not(self, puzzle: Puzzle, analysis: Analysis, patch: int) -> list[Slide]:
        """Return slides that briefly show why the chosen patch is a wrong answer, and then explain
        a right one.
        """
        chance, played = analysis.probabilities.flat[patch], [Highlight(Sign.PLAYED, (patch,))]
        if puzzle.answers:
            text = _(
                "That cell has a risk of {risk}, but there is a better choice.",
                risk=percent(chance),
            )
            slides = [said(_("Not quite"), puzzle.objection or text, played)]
        else:
            slides = step_slides(why(analysis, patch), _("Not quite"))
            if 0 < chance < 1:  # One layout against the answer is enough.
                against = slides[-1 if puzzle.goal is Kind.MARK else min(1, len(slides) - 1)]
                phrases = [Phrase(_("The numbers do not prove that.") + " "), *against.phrases]
                if puzzle.goal is Kind.MARK:
                    text = _("The numbers would fit just as well with [those|that cell] safe.")
                    asked = {"those": [Highlight(Sign.GROUP, (patch,))]}
                    phrases[1:] = phrases_of(puzzle.game.grid, text, asked)
                slides = [against._replace(phrases=phrases, place="")]
        right = step_slides(puzzle.lesson, _("A right answer")) if puzzle.lesson else []
        again = [] if self._answered else [self._task(puzzle)._replace(title=_("Try again"))]
        return [*slides, *right, *again]

    def _record(self, puzzle: Puzzle, *, right: bool) -> None:
        pattern = puzzle.lesson.pattern if puzzle.lesson else None
        self._took_ms = min(round((time.monotonic() - self._posed_at) * 1000), _LONGEST_COUNTED_MS)
        given = [puzzle.help.name.lower()] if puzzle.help is not Help.NONE else []
        answer = PracticeAnswer.now(
            self._mode.source,
            GUESSING if puzzle.answers else pattern,
            is_right=right,
            ms=self._took_ms,
            helped_by=" ".join([*given, *sorted(self._helps)]),
        )
        self._recorder.practised(partial(add_answer, answer=answer))
        self._helps.add("shown")  # A wrong answer is followed by a right one.

    def _play(self, puzzle: Puzzle, move: Move) -> None:
        puzzle.game.play(move)
        self._display.scene.moved()

    def _tick(self) -> None:
        if not self._is_out_of_time():
            self._jobs.later(_TICK_MS, self._tick)

    def _is_out_of_time(self) -> bool:
        if self._mode.ms_left == 0 and not self._over:
            self.stop()
            self._mode.end()
        return self._over

    def _tell(
        self, slides: Sequence[Slide], *, hinting: bool = False, was_right: bool = False
    ) -> None:
        keys = ("N", "Space", "Return") if self._answered else ("N",)
        can_hint = not (self._answered or hinting) and bool(self._puzzle and self._puzzle.lesson)
        offers = [
            MenuItem("next", _("Go o&n") if self._answered else _("Skip"), Call(self._next), keys),
            self._stage.close_item,
        ]
        hint = MenuItem("hint", _("Hint"), Call(self.hint), ("T",))

        def finish(note: Note) -> Note:
            """Adjust a slide's buttons and keys, so that the hint key goes to the next slide if
            there is one, and otherwise asks for a hint.
            """
            has_more = any(i.name == "hint" and action_of(i).enabled for i in note.others)
            if has_more and not (self._answered or hinting):
                back, forward = note.others
                return note._replace(others=[back, forward._replace(keys=("T", "Return"))])
            if was_right:  # The proof is there for whoever wants it, but going on leads.
                text = note.blocks[0]
                turns = (
                    [Buttons(tuple(map(action_of, note.others)), leader="")] if note.others else []
                )
                return note._replace(blocks=[text, *turns], leader="next")
            if has_more or not can_hint:
                return note._replace(leader="next" * (self._answered and not has_more))
            button = [] if note.others else buttons([hint])
            return note._replace(blocks=[*note.blocks, *button], others=[hint, *note.others])

        if self._display.status:
            self._display.say("")
        label = _("Show why") if was_right else ""
        Walkthrough(self._display, slides, offers, finish, first_label=label).show()
