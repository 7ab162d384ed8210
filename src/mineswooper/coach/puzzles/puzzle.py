"""What a puzzle is, and how it judges a move. Other kinds of puzzle extend this one."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mineswooper.board.position import MARKED
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Game, Kind, Move
from mineswooper.messages import _
from mineswooper.pictures.signs import Highlight
from mineswooper.solver.analysis import analyze


class Help(Enum):
    NONE = auto()
    AREA = auto()
    """The puzzle outlines where to look."""
    STEPS = auto()
    """The puzzle shows the solution's steps before it asks."""


class Ruling(NamedTuple):
    is_right: bool
    patch: int
    words: str = ""
    """What to say of the answer. Without any, the numbers explain the patch."""


@dataclass
class Puzzle:
    """One move that the numbers prove. Any such move is right, and a lucky guess is not."""

    game: Game
    task: str
    lesson: Lesson | None
    """A right answer, and why."""
    subject: str | None = None
    """What its answers are filed under: a pattern's name, or another topic's."""
    difficulty: int | None = None
    goal: Kind = Kind.PROBE
    help: Help = Help.NONE
    praise: str = ""

    @property
    def pointers(self) -> list[Highlight]:
        """What the task points at, as the board now stands."""
        return []

    @property
    def progress(self) -> str:
        """How much is left to do, in a puzzle of several moves."""
        return ""

    def way_on(self) -> Lesson | None:
        return self.lesson

    def take(self, move: Move) -> Ruling | None:
        """Judge a move, and play it unless it is wrong. Return None if the puzzle goes on."""
        if self._is_a_note(move):
            self.game.play(move)
            return None
        patches, mined = self._at_stake(move), move.kind is Kind.MARK
        chances = analyze(self.game.position).probabilities.ravel()
        if wrong := [patch for patch in patches if chances[patch] != mined]:
            return Ruling(False, wrong[0])
        self.game.play(move)
        return Ruling(True, patches[0], self.praise)

    def _is_a_note(self, move: Move) -> bool:
        is_asked = self.goal is Kind.MARK and self.game.is_covered(move.patch)
        return move.kind is Kind.MARK and not is_asked

    def _at_stake(self, move: Move) -> list[int]:
        """Return the patches that an answer marks or probes, or refuse a move that is no answer."""
        if self.goal is not Kind.PROBE and move.kind is not self.goal:
            raise WrongKind
        if patches := [move.patch] if move.kind is Kind.MARK else self.game.would_probe(move):
            return patches
        if self.game.position.shown[move.patch] == MARKED:
            raise IllegalMove(_("that cell has a flag, so take the flag off first"))
        raise IllegalMove(" ".join([_("That changes nothing."), self.task]))


class WrongKind(Exception):
    """The puzzle asks for a mark or a chord. How to make one depends on the front end."""
