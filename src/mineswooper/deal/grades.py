"""How hard a no-guess board is."""

from enum import StrEnum, auto

from mineswooper.errors import BadField
from mineswooper.support.words import listed, quoted


class Grade(StrEnum):
    """Named for the hardest technique that a board needs."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EVIL = auto()


def grade_named(name: str) -> Grade:
    if name not in list(Grade):
        raise BadField(f"the grade is {listed(list(Grade), 'or')}, not {quoted(name)}")
    return Grade(name)
