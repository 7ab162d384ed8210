"""How hard a no-guess board is."""

from enum import StrEnum, auto


class Grade(StrEnum):
    """Named for the hardest technique that a board needs."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EVIL = auto()
