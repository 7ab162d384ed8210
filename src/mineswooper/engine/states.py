"""The enums that the rule tables use: covers, contents, events, actions, statuses and faces.

A patch's state is one byte: its `Cover` in the high four bits, and in the low four its number of
mined neighbours, or `MINE`.
"""

from enum import Enum, IntEnum, StrEnum, auto

MINE = 9
CONTENT_BITS = 0x0F
COVER_BITS = 0xF0


class Cover(IntEnum):
    COVERED = 0x00
    MARKED = 0x10
    OPEN = 0x20
    SHOWN = 0x30
    CROSSED = 0x40


class Content(Enum):
    """What lies under a patch: a blank, a number or a mine.

    A patch's state is a byte, whose low four bits hold this. Each member lists its values of those.
    """

    BLANK = range(1)
    NUMBER = range(1, MINE)
    MINED = range(MINE, MINE + 1)


class Event(IntEnum):
    """Something that happens to a patch.

    `PROBE`, `MARK` and `CHORD` are the player's moves, and the engine posts the others.
    """

    PROBE = 0
    MARK = 1
    CHORD = 2
    SPREAD = 3
    LOST = 4
    WON = 5


class RuleAction(StrEnum):
    NULL = auto()
    PROD = auto()
    BANG = auto()
    SHOW = auto()
    MARK = auto()
    UNMARK = auto()
    CHORD = auto()


class Status(StrEnum):
    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Face(IntEnum):
    """What a front end draws on a patch. The values 1 to 8 are the numbers."""

    BLANK = 0
    COVERED = 9
    FLAG = 10
    CROSS = 11
    ZERO = 12
    MINE = 13
    EXPLODED = 14
    WRONG_MARK = 15
    TURNED_SAFE = 16
    TURNED_MINE = 17
    TURNED_FATAL = 18
