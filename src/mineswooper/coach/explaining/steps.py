"""A step: one sentence, and what it points at on the board."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mineswooper.board.grid import Grid, RowCol
from mineswooper.coach.explaining.sentences import Template
from mineswooper.pictures.signs import Shape, Sign
from mineswooper.support.words import counted, listed

_POINTING = re.compile(r"\[(\w+)\|([^]]*)\]")
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOST_PLACES_NAMED = 8
_CLUES = (Sign.CLUE, Sign.OTHER_CLUE, Sign.BROKEN)


class Phrase(NamedTuple):
    words: str
    sign: Sign | None = None
    """The words have its colour."""
    places: tuple[RowCol, ...] = ()
    extent: str = ""
    """Words that tell where it is, in place of a list of places."""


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
    shapes: tuple[Shape, ...] = field(repr=False)

    def __str__(self) -> str:
        return with_places(self.phrases)


def with_places(phrases: Iterable[Phrase]) -> str:
    """Word a sentence for a reader who cannot see what it points at."""

    def named(phrase: Phrase) -> str:
        places = [str(place) for place in phrase.places[:_MOST_PLACES_NAMED]]
        others = len(phrase.places) - len(places)
        where = listed(places + [f"{others} more"] * bool(others))
        return f"{phrase.words} at {where}" if where else phrase.words + phrase.extent

    return "".join(map(named, phrases))


def phrases_of(
    grid: Grid, template: str, roles: Mapping[str, Sequence[Shape]]
) -> tuple[Phrase, ...]:
    parts = _POINTING.split(template)
    phrases = [Phrase(parts[0])]
    for role, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        shapes = roles[role]
        patches = sorted(patch for shape in shapes for patch in shape.patches)
        places = (
            () if words.startswith("those ") and role == "before" else map(grid.row_col, patches)
        )
        phrases += [Phrase(words, shapes[0].sign if shapes else None, tuple(places)), Phrase(after)]
    return tuple(phrase for phrase in phrases if phrase.words)


def make_step(
    grid: Grid,
    template: Template,
    roles: Mapping[str, Sequence[Shape]],
    *,
    several: bool = False,
    behind: Sequence[Shape] = (),
    supposing: bool = False,
    **words: object,
) -> Step:
    """The roles `safe` and `mine` are what it concludes. `behind` is drawn but not spoken of."""
    text = (template if isinstance(template, str) else template[several]).format(**words)
    phrases = phrases_of(grid, text, roles)
    shapes = [shape for role in roles.values() for shape in role if shape.patches]

    def places(chosen: Iterable[Shape]) -> tuple[RowCol, ...]:
        return tuple(map(grid.row_col, sorted({p for shape in chosen for p in shape.patches})))

    return Step(
        "".join(phrase.words for phrase in phrases),
        places(shape for shape in shapes if shape.sign in _CLUES),
        places(roles.get("safe", ())),
        places(roles.get("mine", ())),
        supposing,
        phrases,
        (*(shape for shape in behind if shape.patches), *shapes),
    )


def shape(sign: Sign, patches: Collection[int], label: str = "") -> list[Shape]:
    return [Shape(sign, tuple(sorted(patches)), label)]


def number_word(count: int) -> str:
    return _NUMBER_WORDS[count] if 0 <= count < len(_NUMBER_WORDS) else str(count)


def so_many(count: int, noun: str) -> str:
    """Return `one mine` or `two more mines`."""
    return f"{number_word(count)} {counted(count, noun).partition(' ')[2]}"
