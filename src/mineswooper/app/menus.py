"""The layout of the Edit, Game and View menus, by action name.

The actions themselves are made by the panel's helpers.
"""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import TypeAlias

from mineswooper.messages import N_, _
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
    (N_("Shape"), ["shape-*", "-", "wrap"]),
    (N_("Ru&les"), ["rules-*"]),
    (N_("Kin&d of board"), ["deal-*", "-", "grade-*"]),
    (N_("Shared b&oards"), ["daily", "calendar", "-", "code", "challenge", "*-code", "-", "paste"]),
    *("-", "hint", "why", "undo", "redo", "pause", "autoplay", "-", "replay", "review"),
    (
        N_("Pra&ctice"),
        ["today", "-", "course", "lessons", "placement", "-", "drill", "puzzles", "run", "sprint"],
    ),
    (N_("Help with another game"), ["screenshot", "enter", "last-position"]),
    *("progress", "stats"),
    (N_("Histor&y"), ["*-history"]),
    *("-", "settings"),
)
_VIEW: Sequence[_Entry] = (
    *("zoom-*", "fit-window", "side-card", "-", "odds"),
    (N_("A &wrapping board"), ["slide-*"]),
    (N_("Cou&nters"), ["counters-*"]),
    (N_("&Theme"), ["theme-*"]),
)


def game_menus(items: Mapping[str, MenuItem]) -> list[Menu]:
    """Build the Edit, Game and View menus from `items`, leaving out any action that is not among
    them.
    """

    def menu(label: str, entries: Sequence[_Entry]) -> Menu:
        found = [each for entry in entries for each in expand(entry)]
        return Menu(label, found[1:] if found[0] is None else found)

    def expand(entry: _Entry) -> Sequence[MenuItem | Menu | None]:
        if isinstance(entry, tuple):
            return [menu(_(entry[0]), entry[1])]
        if "*" in entry:
            return [item for name, item in items.items() if fnmatchcase(name, entry)]
        return [None] if entry == _SEPARATOR else [items[entry]] if entry in items else []

    return [menu(_("&Edit"), ["remaining"]), menu(_("&Game"), _GAME), menu(_("&View"), _VIEW)]
