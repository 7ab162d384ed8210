"""A step: one sentence, and what it points at on the board."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mineswooper.board.grid import Grid, RowCol
from mineswooper.coach.explanation.sentences import Template
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.support.words import counted, listed

_POINTING = re.compile(r"\[(\w+)\|([^]]*)\]")
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOST_PLACES_NAMED = 8
_CLUES = (Sign.CLUE, Sign.OTHER_CLUE, Sign.BROKEN)


class Phrase(NamedTuple):
    words: str
    sign: Sign | None = None
    """The highlight that the words refer to, whose colour they take."""
    places: tuple[RowCol, ...] = ()
    extent: str = ""
    """Words that describe the location, to use instead of a list of places."""


@dataclass(frozen=True)
class Step:
    text: str
    """One sentence, with no coordinates."""
    clues: tuple[RowCol, ...]
    """The open patches that it reads."""
    safe: tuple[RowCol, ...]
    mines: tuple[RowCol, ...]
    supposing: bool
    """Whether its conclusions rest on a supposition."""
    phrases: tuple[Phrase, ...] = field(repr=False)
    highlights: tuple[Highlight, ...] = field(repr=False)

    def __str__(self) -> str:
        return with_places(self.phrases)


def with_places(phrases: Iterable[Phrase]) -> str:
    """Word a sentence for a reader who cannot see what it points at."""

    def named(phrase: Phrase) -> str:
        places = [str(place) for place in phrase.places[:_MOST_PLACES_NAMED]]
        others = len(phrase.places) - len(places)
        where = listed(places + ([f"{others} more"] if others else []))
        return f"{phrase.words} at {where}" if where else phrase.words + phrase.extent

    return "".join(map(named, phrases))


def phrases_of(
    grid: Grid, template: str, roles: Mapping[str, Sequence[Highlight]]
) -> tuple[Phrase, ...]:
    parts = _POINTING.split(template)
    phrases = [Phrase(parts[0])]
    for role, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        highlights = roles[role]
        patches = sorted(patch for highlight in highlights for patch in highlight.patches)
        places = (
            () if words.startswith("those ") and role == "before" else map(grid.row_col, patches)
        )
        phrases += [
            Phrase(words, highlights[0].sign if highlights else None, tuple(places)),
            Phrase(after),
        ]
    return tuple(phrase for phrase in phrases if phrase.words)


def make_step(
    grid: Grid,
    template: Template,
    roles: Mapping[str, Sequence[Highlight]],
    *,
    several: bool = False,
    behind: Sequence[Highlight] = (),
    supposing: bool = False,
    **words: object,
) -> Step:
    """Fill in a sentence.

    The roles `safe` and `mine` are its conclusions, and `behind` is drawn but not mentioned.
    """
    text = (template if isinstance(template, str) else template[several]).format(**words)
    phrases = phrases_of(grid, text, roles)
    highlights = [highlight for role in roles.values() for highlight in role if highlight.patches]

    def places(chosen: Iterable[Highlight]) -> tuple[RowCol, ...]:
        return tuple(
            map(grid.row_col, sorted({p for highlight in chosen for p in highlight.patches}))
        )

    return Step(
        "".join(phrase.words for phrase in phrases),
        places(highlight for highlight in highlights if highlight.sign in _CLUES),
        places(roles.get("safe", ())),
        places(roles.get("mine", ())),
        supposing,
        phrases,
        (*(highlight for highlight in behind if highlight.patches), *highlights),
    )


def highlight(sign: Sign, patches: Collection[int], label: str = "") -> list[Highlight]:
    return [Highlight(sign, tuple(sorted(patches)), label)]


def number_word(count: int) -> str:
    return _NUMBER_WORDS[count] if 0 <= count < len(_NUMBER_WORDS) else str(count)


def so_many(count: int, noun: str) -> str:
    """Return `one mine` or `two more mines`."""
    return f"{number_word(count)} {counted(count, noun).partition(' ')[2]}"
