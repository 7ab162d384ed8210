"""Where each action stands in the Edit, Game and View menus. Each helper makes its own actions."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import TypeAlias

from mineswooper.mvc import Menu, MenuItem

_Entry: TypeAlias = "str | tuple[str, Sequence[_Entry]]"
_SEPARATOR = "-"

# A name with a * stands for every action that fits it.
_GAME: Sequence[_Entry] = (
    *(
        "reset",
        "retry",
        "unfinished",
        "-",
        "welcome",
        "beginner",
        "intermediate",
        "expert",
        "custom",
    ),
    ("Shape", ["shape-*", "-", "wrap"]),
    ("Ru&les", ["rules-*"]),
    ("&Deal", ["deal-*", "-", "grade-*"]),
    ("Shared b&oards", ["daily", "calendar", "-", "code", "challenge", "*-code", "-", "paste"]),
    *("-", "hint", "why", "undo", "redo", "pause", "autoplay", "-", "replay", "review"),
    ("Pra&ctice", ["course", "lessons", "-", "drill", "puzzles", "run"]),
    ("Help with another game", ["screenshot", "enter", "last-position"]),
    *("progress", "stats"),
    ("Histor&y", ["*-history"]),
    *("-", "settings"),
)
_VIEW: Sequence[_Entry] = (
    *("zoom-*", "fit-window", "side-card", "-", "odds"),
    ("A &wrapped field", ["slide-*"]),
    ("Cou&nters", ["counters-*"]),
    ("&Theme", ["theme-*"]),
)


def game_menus(items: Mapping[str, MenuItem]) -> list[Menu]:
    """An action that this front end lacks is left out."""

    def menu(label: str, entries: Sequence[_Entry]) -> Menu:
        found = [each for entry in entries for each in expand(entry)]
        return Menu(label, found[1:] if found[0] is None else found)

    def expand(entry: _Entry) -> Sequence[MenuItem | Menu | None]:
        if isinstance(entry, tuple):
            return [menu(*entry)]
        if "*" in entry:
            return [item for name, item in items.items() if fnmatchcase(name, entry)]
        return [None] if entry == _SEPARATOR else [items[entry]] if entry in items else []

    return [menu("&Edit", ["remaining"]), menu("&Game", _GAME), menu("&View", _VIEW)]
