"""The course of lessons.

Each lesson demonstrates an idea, then sets puzzles on it with less and less help.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.coach.explanation.lessons import explain
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.puzzles.clearings import NO_FLAGS, without_flags
from mineswooper.coach.puzzles.clicks import AIM, for_aim, for_clicks
from mineswooper.coach.puzzles.guesses import Guessing, for_guess
from mineswooper.coach.puzzles.patterns import CHORDING, for_chord, for_form, for_pattern
from mineswooper.coach.puzzles.puzzle import Help, Puzzle
from mineswooper.coach.puzzles.scenes import FIELD, GRADE_THAT_NEEDS, fresh_board, scenes_of
from mineswooper.deal.boards import generate
from mineswooper.deal.levels import LEVELS, level_named
from mineswooper.deal.start import Start
from mineswooper.game.game import Game
from mineswooper.messages import N_, _

Maker = Callable[[random.Random], Puzzle]
_WALL = ("1-1", "1-2", "1-2-1", "1-2-2-1")
_RECKONINGS = ("shares", "untouched", "claimed", "ways")
_GAME_FIELD, _GAME_MINES = Grid(9, 9), 14


class CourseLesson(NamedTuple):
    """Its title, stage and idea are messages, which are translated as they are shown."""

    name: str
    title: str
    stage: str
    idea: str
    makers: tuple[Maker, ...]
    needs: tuple[str, ...] = ()
    """The game at the end of the lesson must need one of these patterns."""
    form: str = ""
    helps: tuple[Help, ...] = (Help.STEPS, Help.AREA, Help.NONE, Help.NONE)

    def puzzle(self, index: int, chance: random.Random) -> Puzzle:
        return replace(self.makers[index](chance), help=self.helps[index])

    def board(self, chance: random.Random) -> Start:
        """Deal the board for the game that ends the lesson.

        If the lesson is about a pattern, solving the board needs that pattern. Only a lesson on
        guessing may get a board that needs a guess.
        """
        if self.stage == _GUESSING:
            return Start.new(
                *LEVELS["beginner"][:2], _GAME_MINES, deal="fair", seed=chance.getrandbits(60)
            )
        if self.form:
            grid = _GAME_FIELD.in_form(self.form)
            return fresh_board(grid, level_named("beginner", self.form).mines, chance)
        if not self.needs:
            return generate(*LEVELS["beginner"], grade="easy", seed=chance.getrandbits(60)).dealt
        if PATTERNS[self.needs[0]].corner:
            return _board_around_corner(self.needs[0], chance)
        while True:
            board = fresh_board(
                _GAME_FIELD, _GAME_MINES, chance, GRADE_THAT_NEEDS.get(self.needs[0])
            )
            if any(scene.lesson.pattern in self.needs for scene in scenes_of(board)):
                return board


def _board_around_corner(name: str, chance: random.Random) -> Start:
    """Return a no-guess board that needs the named corner pattern.

    Such patterns are rare in random deals, so the mines are taken from a puzzle.
    """
    while True:
        game = for_pattern(name, chance).game
        for first in [patch for patch, sign in enumerate(game.position.shown) if sign == 0][:1]:
            board = replace(game.start, first_patch=first, retried=False)
            lessons = [scene.lesson for scene in scenes_of(board)]
            if all(each.safe for each in lessons) and any(each.pattern == name for each in lessons):
                return board


def _first_probe(chance: random.Random) -> Puzzle:
    board = generate(FIELD.width, FIELD.height, 9, grade="easy", seed=chance.getrandbits(60))
    task = _(
        "Some cells hide mines, and you win by opening all the others. Open the cell with the "
        "target."
    )
    praise = _(
        "A number tells how many of the eight cells around it hide mines. A blank has none, so "
        "its neighbours opened too."
    )
    return Guessing(
        Game(board.dealt),
        task,
        None,
        subject=None,
        answers=frozenset([board.dealt.first_patch or 0]),
        objection=_("Only the target is sure to be safe."),
        praise=praise,
    )


def _corner_first(chance: random.Random) -> Puzzle:
    game = Game(Start.new(FIELD.width, FIELD.height, 12, seed=chance.getrandbits(60)))
    corners = frozenset([0, FIELD.width - 1, FIELD.area - FIELD.width, FIELD.area - 1])
    praise = _("A corner touches only three cells, so it is the likeliest to be a blank.")
    return Guessing(
        game,
        _("Make your first move where it is likeliest to open an area."),
        explain(game.position),
        answers=corners,
        objection=_("That cell has more neighbours than a corner, so it is less often a blank."),
        praise=praise,
    )


def _for_pattern(name: str) -> CourseLesson:
    pattern = PATTERNS[name]
    plain = False if pattern.is_numbered else None
    makers = (partial(for_pattern, name, subtracts=plain),) * 3
    return CourseLesson(
        name,
        pattern.title,
        pattern.stage,
        pattern.gist,
        makers,
        (name,) * (pattern.stage != _FIRST),
    )


def _for_guess(reason: str, title: str, idea: str) -> CourseLesson:
    return CourseLesson(reason, title, _GUESSING, idea, (partial(for_guess, reason),) * 3)


def _for_form(form: str, title: str, idea: str) -> CourseLesson:
    makers = [partial(for_form, form, easy=easy) for easy in (True, True, False)]
    return CourseLesson(form, title, N_("Other boards"), idea, tuple(makers), form=form)


def _for_speed(name: str, title: str, idea: str, make: Maker | None = None) -> CourseLesson:
    makers = (make or partial(for_clicks, name),) * 3
    return CourseLesson(name, title, N_("Speed"), idea, makers)


_FIRST, _GUESSING = PATTERNS["all safe"].stage, N_("Guessing")
_AFTER = {
    "all safe": CourseLesson(
        CHORDING,
        N_("Chording"),
        _FIRST,
        N_("When a number has all its flags, one move opens the rest around it. That is a chord."),
        (for_chord,) * 3,
    ),
    _WALL[-1]: CourseLesson(
        "subtraction",
        N_("Subtracting known mines"),
        PATTERNS[_WALL[0]].stage,
        N_("Take the mines that you know away from each number, and the same patterns appear."),
        tuple(partial(for_pattern, name, subtracts=True) for name in _WALL),
        _WALL,
    ),
}
COURSE = (
    CourseLesson("probing", N_("Your first move"), _FIRST, "", (_first_probe,)),
    *(lesson for name in PATTERNS for lesson in (_for_pattern(name), _AFTER.get(name)) if lesson),
    CourseLesson(
        "corners",
        N_("Corners first"),
        _GUESSING,
        N_("With nothing to go on, start where a blank is likeliest."),
        (_corner_first,) * 2,
    ),
    _for_guess(
        "coin-toss",
        N_("Spotting a coin toss"),
        N_("If no number can ever tell two cells apart, guess now and save your time."),
    ),
    CourseLesson(
        "safest",
        N_("Reckoning a risk"),
        _GUESSING,
        N_("To find a cell's risk, share out mines among cells: one mine among four is 25%."),
        tuple(partial(for_guess, each) for each in (*_RECKONINGS, *_RECKONINGS[1:3])),
        helps=(Help.STEPS,) * len(_RECKONINGS) + (Help.NONE,) * 2,
    ),
    _for_guess(
        "progress",
        N_("The guess that proves most"),
        N_(
            "Between cells that are nearly as safe, take the one whose number will tell you "
            "something. One whose number you can work out already tells you nothing."
        ),
    ),
    _for_form(
        "hex", N_("Hexagons"), N_("A hexagon has six neighbours, and its number counts only those.")
    ),
    _for_form(
        "wrap",
        N_("Wrapping boards"),
        N_(
            "Each edge touches the opposite one, so a number there also counts the far side. A "
            "faint rim around the board only repeats those far cells."
        ),
    ),
    _for_speed(
        "flags",
        N_("When a flag pays"),
        N_(
            "A flag and a chord cost two clicks. They save time only if they open three cells or "
            "more, or if another chord can use that flag."
        ),
    ),
    _for_speed(
        "1.5 click",
        N_("The 1.5 click"),
        N_(
            "With a mouse, a flag and a chord can be one movement: flag with the right button and "
            "keep it down, slide to the number, press the left too, and let go. By touch, hold the "
            "mine and then tap the number."
        ),
    ),
    _for_speed(
        "clicks",
        N_("Chording well"),
        N_(
            "Chord the numbers with the most covered cells around them, and let one flag serve "
            "several. Open a lone cell by itself."
        ),
    ),
    _for_speed(
        NO_FLAGS,
        N_("Playing without flags"),
        N_(
            "You win by opening the safe cells, and no flag is needed. Keep each mine in mind "
            "only for as long as the numbers beside it need it."
        ),
        without_flags,
    ),
    _for_speed(
        AIM,
        N_("Clean aim"),
        N_(
            "Look at the next cell before your hand goes there, and press only once it has arrived."
        ),
        for_aim,
    ),
)
