"""The puzzle topics that a player can choose, and how each one makes a puzzle."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mineswooper.coach.causes import GUESSING
from mineswooper.coach.course import COURSE
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.puzzles.clearings import CLEARING, NO_FLAGS, without_flags
from mineswooper.coach.puzzles.clicks import AIM, for_aim, for_clicks
from mineswooper.coach.puzzles.guesses import GUESS_PUZZLES, for_guess
from mineswooper.coach.puzzles.mistakes import from_game
from mineswooper.coach.puzzles.patterns import CHORDING, for_chord, for_form, for_pattern
from mineswooper.coach.puzzles.puzzle import Puzzle
from mineswooper.coach.puzzles.rated import mixed, rated_clearing, rated_pattern
from mineswooper.errors import BadField, MineswooperError
from mineswooper.history import games, statistics
from mineswooper.history.database import History
from mineswooper.history.statistics import Filter
from mineswooper.messages import N_, _
from mineswooper.support.words import one_of, quoted

OWN_GAMES, MIXED = "my games", "mixed"
OTHER_PRACTICE = ("today", "run", "sprint", "course", "placement")
"""`drill --topic` starts these too."""
_FIRST, _WALL, _CORNERS, _LONGER, _END = (
    [each.name for each in PATTERNS.values() if each.stage == stage]
    for stage in dict.fromkeys(each.stage for each in PATTERNS.values())
)
_RUN_LEVELS = (_FIRST, _WALL, _WALL + _CORNERS, _CORNERS, _CORNERS + _END, _LONGER + _END)
_SOLVED_A_LEVEL = 3
_RECENT_GAMES, _MOST_FROM_A_GAME, _LARGEST_OWN_FIELD = 30, 2, 50 * 50
Maker = Callable[[float, random.Random], Puzzle]


class Topic(NamedTuple):
    """Its title and its few words are messages, which are translated as they are shown."""

    title: str
    about: str
    make: Maker
    """It is given the difficulty that fits the player, and comes as near to it as it can."""


def _among(patterns: list[str]) -> Maker:
    return lambda difficulty, chance: rated_pattern(chance.choice(patterns), difficulty, chance)


def _at_any_level(make: Callable[[random.Random], Puzzle]) -> Maker:
    return lambda _difficulty, chance: make(chance)


def _any_guess(chance: random.Random) -> Puzzle:
    return for_guess(chance.choice(list(GUESS_PUZZLES)), chance)


_AT_ANY_LEVEL: dict[str, tuple[str, str, Callable[[random.Random], Puzzle]]] = {
    GUESSING: (N_("Guessing"), N_("Coin tosses and the best guess"), _any_guess),
    CHORDING: (N_("Chording"), N_("Opening all around a number in one move"), for_chord),
    "flags": (
        N_("Flags that pay"),
        N_("The one flag that saves clicks"),
        partial(for_clicks, "flags"),
    ),
    "clicks": (
        N_("Fewest clicks"),
        N_("Clear this in so many clicks"),
        partial(for_clicks, "clicks"),
    ),
    NO_FLAGS: (N_("No flags"), N_("Keeping the mines in mind"), without_flags),
    AIM: (N_("Clean aim"), N_("Quick clicks that land"), for_aim),
    "hex": (N_("Hexagons"), N_("Six neighbours to a cell"), partial(for_form, "hex")),
    "wrap": (N_("Wrapping"), N_("Across the edge of a wrapping board"), partial(for_form, "wrap")),
    "hex wrap": (N_("Wrapping hexagons"), N_("Both at once"), partial(for_form, "hex wrap")),
}
TOPICS = {
    MIXED: Topic(N_("At my level"), N_("Puzzles that you solve three times in four"), mixed),
    OWN_GAMES: Topic(N_("My games"), N_("Missed safe cells, long thinks and bad guesses"), mixed),
    "easy": Topic(N_("Easy"), N_("One number"), _among(_FIRST)),
    "medium": Topic(N_("Medium"), N_("Two or three numbers"), _among(_WALL + _CORNERS)),
    "hard": Topic(
        N_("Hard"), N_("Several numbers together, and the mines left"), _among(["chain", *_END])
    ),
    "evil": Topic(N_("Evil"), N_("What-if thinking"), _among(["supposition"])),
    CLEARING: Topic(N_("Corners and endgames"), N_("Several moves in a row"), rated_clearing),
    **{name: Topic(each.title, each.stage, _among([name])) for name, each in PATTERNS.items()},
    **{
        name: Topic(title, about, _at_any_level(make))
        for name, (title, about, make) in _AT_ANY_LEVEL.items()
    },
}
SPRINTS: dict[str, Callable[[random.Random], Puzzle]] = {
    **{name: partial(for_pattern, name) for name in PATTERNS},
    AIM: for_aim,
}


def topic_named(name: str) -> str:
    return _one_named(name, [*TOPICS, *OTHER_PRACTICE])


def sprint_named(name: str) -> str:
    return _one_named(name, list(SPRINTS))


def lesson_named(name: str) -> int:
    """Return the index of a lesson, given its number or its name."""
    for index, lesson in enumerate(COURSE):
        if name.lower() in (str(index + 1), lesson.name):
            return index
    raise BadField(
        _(
            "a lesson is a number from 1 to {number}, not {given}",
            number=len(COURSE),
            given=quoted(name),
        )
    )


def for_a_run(solved: int, chance: random.Random) -> Puzzle:
    level = _RUN_LEVELS[min(solved // _SOLVED_A_LEVEL, len(_RUN_LEVELS) - 1)]
    return for_pattern(chance.choice(level), chance)


def own_puzzles(history: History, chance: random.Random) -> Iterator[Puzzle]:
    """Yield puzzles from the player's recent games: one from each, and only then a second."""
    later: list[Puzzle] = []
    with suppress(MineswooperError):  # Practice goes on without a history.
        recent = statistics.games(history, Filter(own=True), rows=slice(0, _RECENT_GAMES))
        for each in chance.sample(recent, len(recent)):
            if each.kind.width * each.kind.height <= _LARGEST_OWN_FIELD:
                puzzles = list(from_game(games.replay_of(history, each.id)[0], chance))
                chance.shuffle(puzzles)
                yield from puzzles[:1]
                later += puzzles[1:_MOST_FROM_A_GAME]
    yield from later


def _one_named(name: str, topics: list[str]) -> str:
    if name.lower() not in topics:
        raise BadField(
            _("a topic is {topics}, not {given}", topics=one_of(topics), given=quoted(name))
        )
    return name.lower()
