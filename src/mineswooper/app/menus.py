"""The layout of the menus, by action name: Edit, Game and View, and the one menu of the page.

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
_BOARDS: Sequence[_Entry] = (
    *("beginner", "intermediate", "expert", "custom"),
    (N_("Shape"), ["shape-*", "-", "wrap"]),
    (N_("Ru&les"), ["rules-*"]),
    (N_("Kin&d of board"), ["deal-*", "-", "grade-*"]),
)
_DAILIES = ["daily-beginner", "daily", "daily-expert", "daily-puzzle", "-", "calendar", "share"]
_GAME: Sequence[_Entry] = (
    *("welcome", "learn", "progress", "ask", "-", "reset", "retry", "unfinished"),
    (N_("&Boards"), _BOARDS),
    (N_("Dail&y"), _DAILIES),
    *("-", "hint", "why", "undo", "redo", "pause", "autoplay", "-", "replay", "review"),
    (N_("Share"), ["code", "challenge", "*-code", "-", "paste"]),
    (
        N_("Pra&ctice"),
        ["today", "-", "course", "lessons", "placement", "-", "drill", "puzzles", "run", "sprint"],
    ),
    (N_("Help with another game"), ["screenshot", "enter", "last-position"]),
    (N_("Hist&ory"), ["stats", "*-history"]),
    *("-", "settings"),
)
_LOOKS: Sequence[_Entry] = (
    (N_("A &wrapping board"), ["slide-*"]),
    (N_("Cou&nters"), ["counters-*"]),
    (N_("&Theme"), ["theme-*"]),
)
_VIEW = ("zoom-*", "fit-window", "side-card", "sounds", "-", "odds", "matrix", *_LOOKS)
_THIS_GAME: Sequence[_Entry] = (
    *("reset", "retry", "redo", "review", "replay", "autoplay", "matrix", "unfinished"),
    (N_("Share"), ["code", "challenge", "*-code"]),
)
_MORE: Sequence[_Entry] = (
    (N_("&Boards"), _BOARDS),
    (N_("&View"), ("zoom-*", "fit-window", "side-card", *_LOOKS)),
    (N_("Hist&ory"), ["stats", "*-history"]),
    (N_("&File"), ["save", "save-as", "open"]),
    (N_("&Edit"), ["remaining"]),
    (N_("&Help"), ["about", "contents"]),
)
_PAGE: Sequence[_Entry] = (
    *("welcome", "learn", "progress", "ask", "why", "pause", "settings"),
    (N_("This game"), _THIS_GAME),
    (N_("More"), _MORE),
)


def game_menus(items: Mapping[str, MenuItem]) -> list[Menu]:
    menus = (_("&Edit"), ["remaining"]), (_("&Game"), _GAME), (_("&View"), _VIEW)
    return [_menu(label, entries, items) for label, entries in menus]


def page_menu(items: Mapping[str, MenuItem]) -> Menu:
    return _menu(_("Menu"), _PAGE, items)


def _menu(label: str, entries: Sequence[_Entry], items: Mapping[str, MenuItem]) -> Menu:
    """Build a menu, leaving out any action that is not among `items`."""

    def expand(entry: _Entry) -> Sequence[MenuItem | Menu | None]:
        if isinstance(entry, tuple):
            return [_menu(_(entry[0]), entry[1], items)]
        if "*" in entry:
            return [item for name, item in items.items() if fnmatchcase(name, entry)]
        return [None] if entry == _SEPARATOR else [items[entry]] if entry in items else []

    found = [each for entry in entries for each in expand(entry)]
    return Menu(label, found[1:] if found[0] is None else found)
