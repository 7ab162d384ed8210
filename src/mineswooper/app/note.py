"""A message under the board, and what it points at on the board."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from mineswooper.mvc import MenuItem

MOMENT_LETTERS = {"mistake": "!", "guess": "?", "think": "T"}


class Sign(Enum):
    AREA = auto()
    """Somewhere to look."""
    CLUE = auto()
    MENTIONED = auto()
    MINE = auto()
    TARGET = auto()
    """The patch to probe."""
    WRONG = auto()
    """A wrong mark."""
    PLAYED = auto()


class Highlight(NamedTuple):
    sign: Sign
    letter: str = ""


class Timeline(NamedTuple):
    length: int
    step: int
    marks: Mapping[int, str]
    """The key moments, each one of `MOMENT_LETTERS`."""
    seek: Callable[[int], None]


class Note(NamedTuple):
    text: str
    offers: Sequence[MenuItem] = ()
    """What the player can do next. The last one dismisses the note, and Escape chooses it."""
    highlights: Mapping[int, Highlight] = MappingProxyType({})
    timeline: Timeline | None = None
