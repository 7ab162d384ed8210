"""A first course: a few minutes from the rules to 1-2-1."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.coach.puzzles import Puzzle
from mineswooper.formats.record import game_on, play_untimed
from mineswooper.game.game import Kind


class _Lesson(NamedTuple):
    picture: str
    """Rows of `*` for a mine, `F` a marked one, `#` a covered safe patch, `.` an open one, and
    `T` the target of a first probe."""
    goal: Kind
    task: str
    lesson: str


_LESSONS = (
    _Lesson(
        "####### #####*# #T##### ######* ####*##",
        Kind.PROBE,
        "Some patches hide mines. To probe a patch is to open it, and you win by probing every "
        "safe one. Probe the target: {how}.",
        "A number tells how many of the eight patches around it hide mines. A blank has none, "
        "so its neighbours opened by themselves.",
    ),
    _Lesson(
        "....... ....... ...*##* ...#### ...*##*",
        Kind.MARK,
        "One of these 1s touches just one covered patch, so that patch must be its mine. Mark it: "
        "{how}.",
        "Corners like this one are the easiest mines to find. A mark is only your own note.",
    ),
    _Lesson(
        "....... ....... ...F##* ...#### ...*##*",
        Kind.PROBE,
        "A 1 next to the marked mine already has its one mine, so its other covered neighbours "
        "are safe. Probe one of them.",
        "Find a mine, and then the numbers that it satisfies: that clears most of any field.",
    ),
    _Lesson(
        "....... ....... ...F##* ...#### ...*##*",
        Kind.CHORD,
        "When a number has all its marks, a chord probes the rest of its neighbours at once. Chord "
        "a 1 next to the mark: {how}.",
        "Chords make you fast. They trust your marks, so a wrong mark loses the game.",
    ),
    _Lesson(
        "###*### *##*##* ....... .......",
        Kind.PROBE,
        "Now two numbers together. The 1 at the left edge has its mine in one of two patches. "
        "The 1 beside it touches both of those, and a third. Probe the third.",
        "That is the 1-1 pattern: from an edge, the third patch is safe.",
    ),
    _Lesson(
        "##*###* #*##**# ....... .......",
        Kind.MARK,
        "Find a 1 beside a 2. The two patches that they share can hold only one mine, so the 2 "
        "needs another on its far side. Mark a patch that must be a mine.",
        "That is the 1-2 pattern: the patch beyond the 2 is a mine.",
    ),
    _Lesson(
        "##*###* *##*#*# ....... .......",
        Kind.PROBE,
        "Find 1-2-1 along the wall. Use the 1-2 pattern from each side, and then probe a patch "
        "that must be safe.",
        "In 1-2-1 the mines are beside the 1s, and the patch beside the 2 is safe. You know "
        "enough to win: try Game > Deal > No guessing, and ask for a hint when you are stuck.",
    ),
)


def course(how: Mapping[Kind, str]) -> Iterator[Puzzle]:
    """`how` tells how each kind of move is made in the player's front end."""
    for number, (picture, goal, task, lesson) in enumerate(_LESSONS, 1):
        rows = picture.split()
        signs = "".join(rows)
        target = signs.index("T") if "T" in signs else None
        game = game_on(Grid(len(rows[0]), len(rows)), bytes(s in "*F" for s in signs), target)
        marks = [(Kind.MARK, patch) for patch, sign in enumerate(signs) if sign == "F"]
        probes = [(Kind.PROBE, patch) for patch, sign in enumerate(signs) if sign == "."]
        play_untimed(game, marks + probes)
        text = f"Lesson {number} of {len(_LESSONS)}. {task.format(how=how[goal])}"
        yield Puzzle(game, text, None, goal, lesson)
