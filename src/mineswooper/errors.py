"""Every error that the package raises on purpose. Each message is fit to show to a player."""


class MineswooperError(Exception):
    """The base of all the others."""


class BadField(MineswooperError, ValueError):
    """A size, mine count, rule set or deal that cannot be."""


class BadFile(MineswooperError, ValueError):
    """A file or a text that cannot be read."""


class CannotWrite(MineswooperError, OSError):
    """A file that could not be written. Whatever had its name is untouched."""


class IllegalMove(MineswooperError, ValueError):
    """A patch off the field, or a move that the rules lack."""


class GameOver(MineswooperError):
    """A move after the end of the game."""

    def __init__(self, message: str = "Sorry, game over, restart for a new game") -> None:
        super().__init__(message)
