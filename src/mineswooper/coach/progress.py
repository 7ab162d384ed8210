"""Tallies the patterns that a player saw or missed in a game, and turns many games' tallies into
one piece of advice.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from mineswooper.board.position import Position
from mineswooper.coach.explanation.knowledge import NONE, Patches
from mineswooper.coach.explanation.lessons import pattern_behind
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.speed import Hands, HandsReview, advice_on
from mineswooper.coach.verdicts import MISTAKES, Judged, Review, Verdict, positions_before
from mineswooper.game.game import Game, Kind
from mineswooper.messages import _, ngettext
from mineswooper.solver.analysis import analyze

GUESSING = "guessing"
FEWEST_GAMES, FEWEST_MEETINGS = 5, 5
"""How many games, and meetings with a pattern, it takes before a figure is shown."""

_LARGEST_AREA = 2500
_LONGEST_THINK_MS = 60_000  # After that, the player has walked away.
_OFTEN, _SLOW_MS, _MISTAKES_A_GAME = 0.1, 3000, 0.3


class PatternTally(NamedTuple):
    seen: int = 0
    missed: int = 0
    ms: int = 0
    """The total time taken to spot the pattern."""

    @property
    def met(self) -> int:
        return self.seen + self.missed

    def plus(self, other: "PatternTally") -> "PatternTally":
        return PatternTally(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


class Findings(NamedTuple):
    verdict: str
    accuracy: float | None
    patterns: Mapping[str, PatternTally]
    hands: Hands | None = None


class Advice(NamedTuple):
    text: str
    topic: str
    """What to practise: a pattern, `guessing`, `mixed`, `course` or `run`."""


def findings_of(game: Game, review: Review) -> Findings:
    patterns: dict[str, PatternTally] = {}
    # What autoplay or an assisting option did is not what the player saw.
    is_telling = game.grid.area <= _LARGEST_AREA and Kind.HELP not in game.assistance
    for name, move in _patterns_met(game, review) if is_telling else ():
        missed, ms = move.verdict in MISTAKES, min(move.think_ms, _LONGEST_THINK_MS)
        patterns[name] = patterns.get(name, PatternTally()).plus(
            PatternTally(0, 1) if missed else PatternTally(1, 0, ms)
        )
    hands = HandsReview(game).hands if is_telling else None
    return Findings(review.verdict, review.accuracy, patterns, hands)


def _patterns_met(game: Game, review: Review) -> Iterable[tuple[str, Judged]]:
    """Yield a pattern's name and the move, for each move that used or missed a pattern or was a
    guess.

    The mines that a pattern proves are known from then on, so that it is not counted again.
    """
    harder, known = [], NONE
    for move, position in review.undone:
        if move.verdict is Verdict.RISKY:
            yield GUESSING, move
        elif move.technique:
            yield _pattern_of(move, position, NONE)[0], move
    for move in review.moves:
        if move.verdict in (Verdict.FORCED, Verdict.RISKY):
            yield GUESSING, move
        elif move.verdict is Verdict.SAFE and move.technique == "one-clue":
            yield "all safe", move
        elif move.technique:
            harder.append(move)
    for move, position in positions_before(game, harder):
        name, mines = _pattern_of(move, position, known)
        known |= mines if move.verdict is Verdict.SAFE else NONE
        yield name, move


def _pattern_of(move: Judged, position: Position, known: Patches) -> tuple[str, Patches]:
    """Return the name of the pattern that a safe move needed or a mistake overlooked, and the mines
    that the pattern proves.
    """
    analysis = analyze(position)
    chances = analysis.probabilities.ravel()
    mined = [patch for patch in move.probed if chances[patch] == 1]
    safe = move.probed if move.verdict is Verdict.SAFE else np.flatnonzero(chances == 0).tolist()
    name, mines = None, NONE
    if goals := frozenset(mined or safe):
        name, mines = pattern_behind(analysis, goals, known - goals, move.move.patch)
    return name or "supposition", mines


def advice_for(
    games: int, patterns: Mapping[str, PatternTally], hands: Sequence[Hands] = ()
) -> Advice:
    if games < FEWEST_GAMES:
        text = ngettext(
            "Finish {count} more game for advice of your own. Meanwhile, try the course.",
            "Finish {count} more games for advice of your own. Meanwhile, try the course.",
            FEWEST_GAMES - games,
        )
        return Advice(text, "course")
    known = {name: tally for name, tally in patterns.items() if tally.met >= FEWEST_MEETINGS}
    missed = {name: t for name, t in known.items() if t.missed > 1 and t.missed >= _OFTEN * t.met}
    if missed:
        # Weigh both how often it goes wrong and how much that has cost.
        name, tally = max(missed.items(), key=lambda each: each[1].missed ** 2 / each[1].met)
        if name == GUESSING:
            text = ngettext(
                "Practise guessing: you had to guess {count} time, and risked too much in "
                "{missed}.",
                "Practise guessing: you had to guess {count} times, and risked too much in "
                "{missed}.",
                tally.met,
                missed=tally.missed,
            )
        else:
            text = ngettext(
                'Practise "{pattern}": you missed it {count} time in {met}.',
                'Practise "{pattern}": you missed it {count} times in {met}.',
                tally.missed,
                pattern=pattern_title(name),
                met=tally.met,
            )
        return Advice(text, name)
    slow = {
        name: t for name, t in known.items() if name != GUESSING and t.ms >= _SLOW_MS * t.seen > 0
    }
    if slow:
        name, tally = max(slow.items(), key=lambda each: each[1].ms - _SLOW_MS * each[1].seen / 2)
        seconds = tally.ms / tally.seen / 1000
        text = _(
            'Practise "{pattern}": you get it right, but take {seconds:.1f} s to see it.',
            pattern=pattern_title(name),
            seconds=seconds,
        )
        return Advice(text, name)
    if not known:
        return Advice(_("Too few of your own moves are here to judge. Try the course."), "course")
    if (mistakes := sum(tally.missed for tally in patterns.values())) >= games * _MISTAKES_A_GAME:
        name, tally = max(patterns.items(), key=lambda each: each[1].missed)
        if 2 * tally.missed > mistakes:
            text = ngettext(
                'Practise "{pattern}": it is behind {missed} of your {count} mistake.',
                'Practise "{pattern}": it is behind {missed} of your {count} mistakes.',
                mistakes,
                pattern=pattern_title(name),
                missed=tally.missed,
            )
            return Advice(text, name)
        text = ngettext(
            "No one pattern stands out in your {count} mistake. Practise a mix.",
            "No one pattern stands out in your {count} mistakes. Practise a mix.",
            mistakes,
        )
        return Advice(text, "mixed")
    if len(hands) >= FEWEST_GAMES and (speed := advice_on(hands)):
        return Advice(speed, "run")
    return Advice(_("You see the patterns well. A timed run will make you quicker still."), "run")


def pattern_title(name: str) -> str:
    """Name a pattern, or guessing, for the player."""
    return _(PATTERNS[name].title) if name in PATTERNS else _("Guessing")
