"""How hard a no-guess board is."""

from enum import StrEnum, auto

from mineswooper.errors import BadField
from mineswooper.support.words import one_of, quoted


class Grade(StrEnum):
    """The difficulty of a no-guess board, set by the hardest technique that solving it needs."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EVIL = auto()


def grade_named(name: str) -> Grade:
    if name not in list(Grade):
        raise BadField(f"the grade is {one_of(list(Grade))}, not {quoted(name)}")
    return Grade(name)
