"""One step of an explanation: a sentence, and the patches that it highlights on the board."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import MARKED
from mineswooper.coach.explanation.sentences import Template
from mineswooper.messages import _, ngettext
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.support.words import listed

_POINTING = re.compile(r"\[(\w+)\|([^]]*)\]")
_MOST_PLACES_NAMED = 8
_SIDE_OF_A_VIEW = 9
_CLUES = (Sign.CLUE, Sign.OTHER_CLUE, Sign.BROKEN)
Roles = dict[str, list[Highlight]]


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
    """Join phrases into a sentence with each patch's coordinates added, for a reader who cannot see
    the highlights.
    """

    def named(phrase: Phrase) -> str:
        places = [str(place) for place in phrase.places[:_MOST_PLACES_NAMED]]
        others = len(phrase.places) - len(places)
        if others:
            places.append(ngettext("{count} more", "{count} more", others))
        where = phrase.extent or listed(places)
        # Translators: For a screen reader, such as "this cell at (2, 3)".
        return _("{words} at {places}", words=phrase.words, places=where) if where else phrase.words

    return "".join(map(named, phrases))


def phrases_of(
    grid: Grid, text: str, roles: Mapping[str, Sequence[Highlight]]
) -> tuple[Phrase, ...]:
    """Split a sentence at its `[role|words]`, and tie those words to the role's highlights.

    The role `area` is spoken as a rectangle. `those` is not placed: the step before did that.
    """
    parts = _POINTING.split(text)
    phrases = [Phrase(parts[0])]
    for role, words, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        highlights = roles[role]
        places = [grid.row_col(patch) for highlight in highlights for patch in highlight.patches]
        is_mixed = {Sign.GROUP, Sign.OTHER_GROUP} <= (signs := {each.sign for each in highlights})
        is_mixed = is_mixed or {Sign.CLUE, Sign.OTHER_CLUE} <= signs  # No one colour fits those.
        phrase = Phrase(words, highlights[0].sign if highlights and not is_mixed else None)
        if role == "area":
            phrase = phrase._replace(extent=_rectangle(places[0], places[-1]))
        elif role != "those":
            phrase = phrase._replace(places=tuple(sorted(places)))
        phrases += [phrase, Phrase(after)]
    return tuple(phrase for phrase in phrases if phrase.words)


def _rectangle(first: RowCol, last: RowCol) -> str:
    (top, left), (bottom, right) = first, last
    return _(
        "rows {top} to {bottom}, columns {left} to {right}",
        top=top,
        bottom=bottom,
        left=left,
        right=right,
    )


def make_step(
    grid: Grid,
    template: Template,
    roles: Mapping[str, Sequence[Highlight]],
    *,
    count: int = 1,
    behind: Sequence[Highlight] = (),
    supposing: bool = False,
    **fields: object,
) -> Step:
    """Translate a sentence, in the form for `count`, and fill in its fields.

    The roles `safe` and `mine` are its conclusions, and `behind` is drawn but not mentioned.
    """
    if isinstance(template, str):
        text = _(template, **fields)
    else:
        text = ngettext(template.one, template.many, count, **fields)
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
        (*(each._replace(aside=True) for each in behind if each.patches), *highlights),
    )


def highlight(sign: Sign, patches: Collection[int], label: str = "") -> list[Highlight]:
    return [Highlight(sign, tuple(sorted(patches)), label)]


def proved_mines(mines: Collection[int], shown: bytes) -> list[Highlight]:
    """Highlight mines that were proved earlier. Those that are marked have a sign of their own."""
    marked = {patch for patch in mines if shown[patch] == MARKED}
    return [*highlight(Sign.KNOWN, marked), *highlight(Sign.FOUND, set(mines) - marked)]


def fit_one_view(grid: Grid, patches: Iterable[int]) -> bool:
    """Whether a phone can show these patches together, at a size that can be read."""
    rows, cols = zip(*map(grid.row_col, patches), strict=True)
    return all(max(axis) - min(axis) < _SIDE_OF_A_VIEW for axis in (rows, cols))


def mines_text(count: int) -> str:
    return ngettext("{count} mine", "{count} mines", count)
