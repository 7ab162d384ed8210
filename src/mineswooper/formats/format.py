"""`Format`, which describes a file format and its reader and writer, and `Detail`, the parts of a
game that a format may keep or lose.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from mineswooper.formats.record import Record
from mineswooper.messages import N_


class Detail(StrEnum):
    POSITION = N_("what is open and flagged")
    WRONG_MARKS = N_("the wrong flags")
    FIRST_PROBE = N_("the first move")
    MOVES = N_("the moves and their times")
    UNDONE = N_("undone moves, pauses and hints")
    RULES = N_("the rules and the kind of deal")
    REDRAWS = N_("where the mines were before they moved")
    PLAYER = N_("the player's name")
    DATE = N_("the date")
    POINTER = N_("the path of the pointer")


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
