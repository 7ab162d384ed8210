"""Which keys do what, and the player's changes to that."""

import re
from collections.abc import Iterable, Mapping, Sequence

from mineswooper.errors import BadField
from mineswooper.mvc import MenuItem
from mineswooper.support.words import quoted

RESERVED = {"Escape": "Exit", "Alt+X": "Exit", "Alt+R": "Reset", "F10": "the menus"}
RESERVED |= {f"Alt+{letter}": "a menu" for letter in "FEGVH"}

_MODIFIERS = ("Ctrl", "Alt", "Shift")
_NAMED = "Up Down Left Right Space Return Tab Backspace Del Ins Home End PgUp PgDown Escape"
_SPELLINGS = {name.lower(): name for name in _NAMED.split()} | {
    "enter": "Return",
    "esc": "Escape",
    "delete": "Del",
    "insert": "Ins",
    "pageup": "PgUp",
    "pagedown": "PgDown",
    " ": "Space",
}
_KEY = re.compile(r"((?:(?:ctrl|alt|shift)\+)*)(.+)")
_IN_A_BROWSER = {"Tab": "E", "Ctrl+R": "R", "F5": "", "Ctrl+N": "", "Ctrl+Q": ""} | {
    f"Ctrl+{key}": key if key in "+=-0" else "" for key in "+=-01234"
}
_RUSSIAN = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM")


def spelt(key: str) -> str | None:
    """Spell a key as the menus do, such as `Ctrl+Shift+S`, or return None if it is no key."""
    found = _KEY.fullmatch(key.lower())
    if found is None:
        return None
    base = _SPELLINGS.get(found[2])
    if base is None and found[2].isprintable() and re.fullmatch(r"\S|f[1-9]|f1[0-2]", found[2]):
        base = found[2].upper()
    held = [each for each in _MODIFIERS if f"{each.lower()}+" in found[1]]
    return None if base is None else "+".join([*held, base])


def on_latin_key(spelling: str) -> str:
    """Return what the same key would give if a Russian layout were not on."""
    return spelling.translate(_RUSSIAN)


def beside_a_browser(keys: Sequence[str]) -> tuple[str, ...]:
    """Replace the keys that a browser reserves with others."""
    return tuple(filter(None, (_IN_A_BROWSER.get(key, key) for key in keys)))


def label_of(item: MenuItem) -> str:
    return item.label.replace("&", "")


class KeyMap:
    def __init__(
        self, items: Iterable[MenuItem], changes: Mapping[str, object], unused: Sequence[str] = ()
    ) -> None:
        """`unused` names the actions of other front ends, whose keys are no fault here."""
        self.items = {item.name: item for item in items}
        self.changes: dict[str, list[str]] = {}
        self.problems: list[str] = []
        """What was wrong with the stored changes, each of which is ignored."""
        # All start with no key, so that two actions can swap theirs.
        self.changes = {name: [] for name in changes if name in self.items}
        for name, keys in changes.items():
            if name in unused and name not in self.items:
                continue
            try:
                self.bind(name, [keys] if isinstance(keys, str) else keys)
            except BadField as error:
                self.changes.pop(name, None)
                self.problems.append(f"Ignoring a key binding in the settings: {error}.")

    def keys_of(self, name: str) -> Sequence[str]:
        return self.changes.get(name, self.items[name].keys)

    def item_for(self, key: str) -> MenuItem | None:
        return next((item for name, item in self.items.items() if key in self.keys_of(name)), None)

    def bind(self, name: str, keys: object) -> None:
        """Give an action these keys and no others, or refuse and name the conflict."""
        if name not in self.items:
            raise BadField(f"there is no action {quoted(name)}")
        if not isinstance(keys, list | tuple):
            raise BadField(f"{quoted(name)} needs a list of keys, not {quoted(keys)}")
        chosen = []
        for key in keys:
            if (spelling := spelt(key) if isinstance(key, str) else None) is None:
                raise BadField(f"{quoted(key)}, for {quoted(name)}, is not a key")
            holder = self.item_for(spelling)
            taken = RESERVED.get(spelling) or (holder and holder.name != name and label_of(holder))
            if taken:
                raise BadField(f"{spelling} is already the key for {taken}")
            chosen.append(spelling)
        self.changes[name] = list(dict.fromkeys(chosen))
