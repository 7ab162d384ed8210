"""A message under the board, and what it points at on the board."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from mineswooper.mvc import MenuItem


class Sign(Enum):
    AREA = auto()
    """Somewhere to look."""
    CLUE = auto()
    MENTIONED = auto()
    MINE = auto()
    TARGET = auto()
    """The patch to probe."""
    WRONG = auto()
    """A wrong mark, or a move that was a mistake."""


class Highlight(NamedTuple):
    sign: Sign
    letter: str = ""


class Note(NamedTuple):
    text: str
    offers: Sequence[MenuItem] = ()
    """What the player can do next. The last one dismisses the note, and Escape chooses it."""
    highlights: Mapping[int, Highlight] = MappingProxyType({})
