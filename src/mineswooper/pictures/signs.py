"""What a hint or a review draws over a patch, and in which colour."""

from enum import StrEnum, auto


class Sign(StrEnum):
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


SIGN_COLOURS = {
    Sign.AREA: "#ffb400",
    Sign.CLUE: "#ffb400",
    Sign.MENTIONED: "#ffffff",
    Sign.MINE: "#d92632",
    Sign.TARGET: "#12803c",
    Sign.WRONG: "#d92632",
    Sign.PLAYED: "#d92632",
}
MOMENT_LETTERS = {"mistake": "!", "guess": "?", "think": "T"}
MOMENT_COLOURS = {"mistake": "#d92632", "guess": "#ffb400", "think": "#8fcbee"}
