"""What a module tells of its format."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from mineswooper.formats.record import Record


class Detail(StrEnum):
    POSITION = "what is open and marked"
    WRONG_MARKS = "the wrong marks"
    FIRST_PROBE = "the first probe"
    MOVES = "the moves and their times"
    UNDONE = "undone moves, pauses and hints"
    RULES = "the rules and the kind of deal"
    REDRAWS = "where the mines were before they moved"
    PLAYER = "the player's name"
    DATE = "the date"
    POINTER = "the path of the pointer"


SEEN = frozenset({Detail.POSITION, Detail.WRONG_MARKS})
REPLAYED = SEEN | {Detail.FIRST_PROBE, Detail.MOVES, Detail.PLAYER, Detail.DATE, Detail.POINTER}


class Format(NamedTuple):
    name: str
    """What `--to` takes, and the usual extension."""
    title: str
    write: Callable[[Record], bytes]
    keeps: frozenset[Detail] = frozenset()
    recognises: Callable[[str], bool] | None = None
    """For a text format with a signature: whether a text begins as one."""
    read: Callable[[str], Record] | None = None
    holds_any_form: bool = False
    """Whether the format can store hex and wrapped fields."""
