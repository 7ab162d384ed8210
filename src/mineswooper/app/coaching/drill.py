"""Game > Practice: puzzles, and the first course, on the real board."""

import contextlib
import time

from mineswooper.app.active import ActiveGame
from mineswooper.app.coaching.explaining import WHAT_IT_TAKES, explanation
from mineswooper.app.coaching.syllabus import Syllabus
from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.note import Highlight, Note
from mineswooper.app.view import Sign
from mineswooper.coach.course import course as first_course
from mineswooper.coach.hints import Hint, explain, hint
from mineswooper.coach.puzzles import Puzzle
from mineswooper.errors import IllegalMove, MineswooperError
from mineswooper.game.game import EVENTS, Kind, Move
from mineswooper.history.database import History
from mineswooper.history.skills import Skill, add_skills
from mineswooper.mvc import Call, MenuItem
from mineswooper.solver.analysis import analyze
from mineswooper.support.words import percent, place

_LONGEST_COUNTED_MS = 120_000  # After that, the player has walked away.
_HOW_BY_HAND = {
    Kind.PROBE: "click it, or move there with the arrows and press Space",
    Kind.MARK: "right-click it, or press F",
    Kind.CHORD: "click the number itself, or press Space on it",
}
_HOW_BY_TYPING = {
    Kind.PROBE: "type its row and column",
    Kind.MARK: "type mark, and its row and column",
    Kind.CHORD: "type chord, and the number's row and column",
}


class Drill:
    def __init__(
        self,
        active: ActiveGame,
        display: Display,
        jobs: Jobs,
        history: History,
        seed: int | None,
        *,
        course: bool,
    ) -> None:
        self.ms = 0
        self._active, self._display, self._history = active, display, history
        self._job = jobs.new()
        self._syllabus = None if course else Syllabus(history, seed)
        self._how = _HOW_BY_TYPING if display.abilities.typed else _HOW_BY_HAND
        self._puzzles = self._syllabus or first_course(self._how)
        self._asked = self._right = 0
        self._answered = False
        self._pose(next(self._puzzles))

    def make_move(self, kind: Kind, patch: int) -> None:
        puzzle, move = self._puzzle, Move(0, kind, patch)
        if self._answered:
            raise IllegalMove("choose Next to go on")
        if kind not in EVENTS:
            raise IllegalMove("a puzzle takes one answer")
        probed = puzzle.game.would_probe(move)
        if kind is Kind.MARK and puzzle.goal is not Kind.MARK:
            self._play(move)  # Marks are the player's own notes.
        elif kind is Kind.MARK and puzzle.game.is_covered(patch):
            self._judge(move, [patch], mined=True)
        elif probed and (kind is puzzle.goal or puzzle.goal is Kind.PROBE):
            self._judge(move, probed, mined=False)
        elif kind is puzzle.goal or puzzle.goal is Kind.PROBE:
            raise IllegalMove(f"this puzzle asks for a {puzzle.goal} that changes the board")
        else:
            raise IllegalMove(f"this one asks for a {puzzle.goal}: {self._how[puzzle.goal]}")

    def stop(self) -> None:
        self._job.cancel()

    def _next(self) -> None:
        if self._job.idle:
            self._job.start(lambda: next(self._puzzles, None), self._pose)

    def _pose(self, puzzle: Puzzle | None) -> None:
        if puzzle is None:
            self._active.take_back()
            self._display.say("That is the whole course. Enjoy the game!")
            return
        self._puzzle, self._answered, self._posed_at = puzzle, False, time.monotonic()
        self.ms = 0
        self._active.lend(self, puzzle.game)
        takes = f" {WHAT_IT_TAKES[puzzle.technique]}" if puzzle.technique else ""
        self._tell(puzzle.task + takes, {})

    def _judge(self, move: Move, patches: list[int], *, mined: bool) -> None:
        """Any answer that can be proved is right, and a lucky guess is not."""
        game = self._puzzle.game
        chances = analyze(game.position).probabilities.ravel()
        doubtful = [p for p in patches if chances[p] != mined and p != game.start.first_patch]
        self._count(right=not doubtful)
        if doubtful:
            self._tell(*self._why_not(doubtful[0], float(chances[doubtful[0]])))
        else:
            self._play(move)
            self._tell(f"Right! {self._puzzle.lesson}".strip(), {})

    def _why_not(self, patch: int, chance: float) -> tuple[str, dict[int, Highlight]]:
        position = self._puzzle.game.position
        text = f"Not quite: the patch at {place(position.grid.row_col(patch))} "
        proof: Hint | None
        if chance in (0, 1):
            text += f"is {'a mine' if chance else 'safe'}."
            proof = explain(position, patch, mined=bool(chance))
        else:
            text += f"may or may not be a mine: the chance is {percent(chance)}."
            proof = (
                None
                if self._puzzle.goal is Kind.MARK
                else hint(position, position.grid.row_col(patch))
            )
        signs: dict[int, Highlight] = {}
        if proof is not None:
            reasoning, signs = explanation(
                proof, lettered=self._display.abilities.points, conclude=True
            )
            text += f" {reasoning}"
        signs[patch] = Highlight(Sign.PLAYED, signs[patch].label if patch in signs else "")
        return text + ("" if self._answered else f"\nTry again. {self._puzzle.task}"), signs

    def _count(self, *, right: bool) -> None:
        technique = self._puzzle.technique
        self._answered = right or self._syllabus is not None  # A lesson waits to be got right.
        if self._syllabus is not None and technique is not None:
            self._asked, self._right = self._asked + 1, self._right + right
            self._syllabus.answered(technique, right=right)
            self.ms = min(round((time.monotonic() - self._posed_at) * 1000), _LONGEST_COUNTED_MS)
            with contextlib.suppress(MineswooperError):  # Practice goes on without a history.
                add_skills(
                    self._history,
                    "drill",
                    [Skill(str(technique), 1, int(not right), self.ms)],
                )

    def _play(self, move: Move) -> None:
        self._puzzle.game.play(move)
        self._display.scene.moved()

    def _tell(self, text: str, signs: dict[int, Highlight]) -> None:
        keys = ("N", "Space", "Return") if self._answered else ("N",)
        offers = [
            MenuItem("next", "&Next" if self._answered else "Skip", Call(self._next), keys),
            MenuItem("close", "Close", Call(self._active.take_back)),
        ]
        self._display.show_card(Note(text, offers, signs))
        if self._answered and self._asked:
            self._display.say(f"{self._right} of {self._asked} right.")
