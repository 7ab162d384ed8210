"""The kinds of highlight (signs) that explanations draw over patches, and the colour of each."""

from enum import StrEnum, auto
from typing import NamedTuple


class Sign(StrEnum):
    AREA = auto()
    """Somewhere to look."""
    CLUE = auto()
    GROUP = auto()
    """The patches that a clue speaks of. It has that clue's colour."""
    OTHER_CLUE = auto()
    OTHER_GROUP = auto()
    SPARE = auto()
    """A clue's patches outside its group."""
    KNOWN = auto()
    """A mine that a number has already."""
    SAFE = auto()
    MINE = auto()
    FOUND = auto()
    """A mine that was proved earlier. It recedes, so that the step's own subject stands out."""
    SUPPOSED_SAFE = auto()
    SUPPOSED_MINE = auto()
    BROKEN = auto()
    """A number that a supposition leaves wrong."""
    GUESS = auto()
    SUPPOSED_NUMBER = auto()
    """A guess that shows its label, as the number that it might turn up."""
    TARGET = auto()
    """Where to begin."""
    WRONG = auto()
    """A wrong mark."""
    PLAYED = auto()
    DOUBT = auto()
    """A patch of a picture that may be misread."""
    BEYOND = auto()
    """A patch past the edge of a picture."""


class Highlight(NamedTuple):
    sign: Sign
    patches: tuple[int, ...]
    label: str = ""
    brief: str = ""
    """A shorter label, for where the whole one does not fit."""
    aside: bool = False
    """Whether it is only a reminder, which need not be in view."""
    on_marks: bool = False
    """Whether its patches are marked, so that it must leave their marks in sight."""


class Pointer(NamedTuple):
    """The mouse pointer in a replay, with its recent trail. Each point is x and y, in patches."""

    trail: tuple[tuple[float, float], ...]
    is_down: bool


_AMBER, _VIOLET, _GREEN, _RED, _SLATE = "#f59f00", "#8a4fff", "#12924a", "#d92632", "#566074"
SIGN_COLOURS = {
    **dict.fromkeys((Sign.AREA, Sign.CLUE, Sign.GROUP), _AMBER),
    **dict.fromkeys((Sign.OTHER_CLUE, Sign.OTHER_GROUP), _VIOLET),
    **dict.fromkeys((Sign.SPARE, Sign.KNOWN, Sign.FOUND, Sign.BEYOND), _SLATE),
    **dict.fromkeys((Sign.SAFE, Sign.SUPPOSED_SAFE, Sign.TARGET), _GREEN),
    **dict.fromkeys((Sign.MINE, Sign.SUPPOSED_MINE, Sign.BROKEN, Sign.WRONG), _RED),
    **dict.fromkeys((Sign.GUESS, Sign.SUPPOSED_NUMBER), "#1c5fd0"),
    Sign.PLAYED: "#1d2433",
    Sign.DOUBT: "#c2188f",
}
GROUPS = frozenset({Sign.AREA, Sign.GROUP, Sign.OTHER_GROUP, Sign.SPARE})
"""The signs that are drawn as one outline around all their patches, and not on each patch."""
DASHED = frozenset(
    {
        Sign.OTHER_CLUE,
        Sign.OTHER_GROUP,
        Sign.SPARE,
        Sign.SUPPOSED_SAFE,
        Sign.SUPPOSED_MINE,
        Sign.GUESS,
        Sign.SUPPOSED_NUMBER,
    }
)
"""So that nothing rests on colour alone."""
INVITING = frozenset({Sign.SAFE, Sign.SUPPOSED_SAFE, Sign.GUESS, Sign.TARGET})
"""The signs that cover a patch and say that it might be probed."""
MOMENT_LETTERS = {"mistake": "!", "guess": "?", "think": "T"}
MOMENT_COLOURS = {"mistake": _RED, "guess": _AMBER, "think": "#8fcbee"}


def ink_on(sign: Sign) -> str:
    """Return a text colour that is readable on a background of the sign's colour."""
    return "#14161c" if SIGN_COLOURS[sign] == _AMBER else "#ffffff"
