"""Puts a player's weaknesses into words, and picks the practice for each."""

from collections.abc import Sequence
from typing import NamedTuple

from mineswooper.coach.causes import CHORDS, GUESSING, MARKS, SLIPS, TRAVEL
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.strength import (
    FEWEST_GAMES,
    Played,
    Strength,
    Weakness,
    strength_of,
    weaknesses_of,
)
from mineswooper.messages import N_, Plural, _, ngettext
from mineswooper.support.words import percent, seconds_text

_TITLES = {
    GUESSING: N_("Guessing"),
    SLIPS: N_("Slips"),
    MARKS: N_("Needless flags"),
    CHORDS: N_("Wasted chords"),
    TRAVEL: N_("Travel"),
}
_TOPICS = {SLIPS: "aim", MARKS: "flags", CHORDS: "clicks", TRAVEL: "clearing"}
_TO_WIN = {
    GUESSING: N_("Pick the best guess every time, and {now} becomes {then}."),
    SLIPS: N_("Stop landing on the wrong cell or button, and {now} becomes {then}."),
}
_TO_SPEED_UP = {
    GUESSING: N_("When you have to guess, guess at once, and {now} becomes {then}."),
    MARKS: N_("Flag only the mines that you will chord beside, and {now} becomes {then}."),
    CHORDS: N_("Chord only where it opens something, and {now} becomes {then}."),
    TRAVEL: N_("Finish each area before you leave it, and {now} becomes {then}."),
}
_RATES = {
    GUESSING: Plural(
        "You had to guess {count} time, and chose badly in {faults}.",
        "You had to guess {count} times, and chose badly in {faults}.",
    ),
    SLIPS: Plural(
        "Of your {count} click, {faults} slipped.", "Of your {count} clicks, {faults} slipped."
    ),
    MARKS: Plural(
        "Of your {count} click, {faults} went on flags that no chord used.",
        "Of your {count} clicks, {faults} went on flags that no chord used.",
    ),
    CHORDS: Plural(
        "Of your {count} click, {faults} went on chords that opened nothing.",
        "Of your {count} clicks, {faults} went on chords that opened nothing.",
    ),
}
_MISSED = Plural(
    "It was your easiest next step {count} time, and you missed it in {faults}.",
    "It was your easiest next step {count} times, and you missed it in {faults}.",
)
_EXAMPLES = {
    MARKS: N_("Your next click went on this flag, which no chord used."),
    CHORDS: N_("Your next click was a chord here, which opened nothing."),
    TRAVEL: N_("Your next click was here, a long way from the last."),
}
_WORTH_A_MIX = 0.04


class Advice(NamedTuple):
    text: str
    topic: str
    """What to practise: a topic of puzzles, `run` or `course`."""


def advice_for(games: Sequence[Played], *, for_speed: bool = False) -> Advice:
    """Advise on some games of one kind of field."""
    if len(games) < FEWEST_GAMES:
        text = ngettext(
            "Finish {count} more game of one kind, with no hints or undo, for advice of your own. "
            "Meanwhile, try the lessons.",
            "Finish {count} more games of one kind, with no hints or undo, for advice of your "
            "own. Meanwhile, try the lessons.",
            FEWEST_GAMES - len(games),
        )
        return Advice(text, "course")
    weaknesses = weaknesses_of(games, for_speed=for_speed)
    if weaknesses and (worst := weaknesses[0]).is_clear:
        text = promise_of(worst, strength_of(games), for_speed=for_speed)
        return Advice(text, topic_for(worst.cause))
    if not for_speed and sum(each.win_rate for each in weaknesses) >= _WORTH_A_MIX:
        return Advice(_("No one weakness stands out yet. Practise a mix."), "mixed")
    return Advice(_("No weakness costs you much. A timed run will make you quicker still."), "run")


def title_of(cause: str) -> str:
    return _(_TITLES[cause] if cause in _TITLES else PATTERNS[cause].title)


def topic_for(cause: str) -> str:
    return _TOPICS.get(cause, cause)


def promise_of(weakness: Weakness, strength: Strength, *, for_speed: bool) -> str:
    """Say what mending a weakness would gain, in the goal's own terms where it has a cost there."""
    cause, title = weakness.cause, title_of(weakness.cause)
    if weakness.costs_wins and not (for_speed and weakness.costs_time):
        usual = N_('See "{pattern}" every time, and {now} becomes {then}.')
        # The gain is shown beside this, so the three rounded figures must add up.
        total = min(round(strength.win_rate, 2) + round(weakness.win_rate, 2), 1)
        now, then = percent(strength.win_rate), percent(total)
        return _(_TO_WIN.get(cause, usual), pattern=title, now=now, then=then)
    usual = N_('See "{pattern}" as fast as a single number, and {now} becomes {then}.')
    pace = strength.seconds or 0
    now, then = (pace_text(each, pace) for each in (pace, pace - weakness.seconds))
    return _(_TO_SPEED_UP.get(cause, usual), pattern=title, now=now, then=then)


def rate_of(weakness: Weakness) -> str:
    """Say how often a weakness showed, and of how many chances."""
    text = _RATES.get(weakness.cause, _MISSED)
    rate = ngettext(text.one, text.many, weakness.chances, faults=weakness.faults)
    return rate if weakness.faults else ""


def example_text(cause: str) -> str:
    """Say what lost time, just before the click that shows a cause."""
    usual = N_("Your next click was here, after longer than usual. A hint shows the way on.")
    return _(_EXAMPLES.get(cause, usual))


def pace_text(seconds: float, pace: float) -> str:
    """Show a time with tenths only where a whole board is quick."""
    return seconds_text(seconds, int(pace < 30))
