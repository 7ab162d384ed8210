"""The key bindings: each action's default keys, and the player's changes to them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from mineswooper.errors import BadField
from mineswooper.messages import N_, _
from mineswooper.mvc import MenuItem
from mineswooper.support.words import quoted

RESERVED = {"Escape": N_("Exit"), "Alt+X": N_("Exit"), "Alt+R": N_("Reset")}
RESERVED |= dict.fromkeys(["F10", *(f"Alt+{letter}" for letter in "FEGVH")], N_("Menu"))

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
    """Return a key's name in the standard form that menus use, such as `Ctrl+Shift+S`, or None if
    it names no key.
    """
    found = _KEY.fullmatch(key.lower())
    if found is None:
        return None
    base = _SPELLINGS.get(found[2])
    if base is None and found[2].isprintable() and re.fullmatch(r"\S|f[1-9]|f1[0-2]", found[2]):
        base = found[2].upper()
    held = [each for each in _MODIFIERS if f"{each.lower()}+" in found[1]]
    return None if base is None else "+".join([*held, base])


def on_latin_key(spelling: str) -> str:
    """Replace the Russian letters in a key's name with the Latin letters on the same keys."""
    return spelling.translate(_RUSSIAN)


def beside_a_browser(keys: Sequence[str]) -> tuple[str, ...]:
    """Return the keys with each one that a browser reserves replaced by another, or dropped."""
    return tuple(filter(None, (_IN_A_BROWSER.get(key, key) for key in keys)))


def label_of(item: MenuItem) -> str:
    return item.label.replace("&", "")


class KeyMap:
    def __init__(
        self, items: Iterable[MenuItem], changes: Mapping[str, object], unused: Sequence[str] = ()
    ) -> None:
        """Apply the player's stored `changes` to the items' default keys, listing invalid ones in
        `problems`.

        `unused` names actions that this front end may lack. Changes to those are skipped silently.
        """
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
                self.problems.append(
                    _("Ignoring a key binding in the settings: {cause}.", cause=error)
                )

    def keys_of(self, name: str) -> Sequence[str]:
        return self.changes.get(name, self.items[name].keys)

    def item_for(self, key: str) -> MenuItem | None:
        return next((item for name, item in self.items.items() if key in self.keys_of(name)), None)

    def bind(self, name: str, keys: object) -> None:
        """Replace an action's keys.

        Raise `BadField` if the action or a key is invalid, or a key is already taken.
        """
        if name not in self.items:
            raise BadField(_("there is no action {given}", given=quoted(name)))
        if not isinstance(keys, list | tuple):
            raise BadField(
                _(
                    "{action} needs a list of keys, not {given}",
                    action=quoted(name),
                    given=quoted(keys),
                )
            )
        chosen = []
        for key in keys:
            if (spelling := spelt(key) if isinstance(key, str) else None) is None:
                raise BadField(
                    _("{given}, for {action}, is not a key", action=quoted(name), given=quoted(key))
                )
            holder = self.item_for(spelling)
            taken = _(RESERVED.get(spelling, "")) or (
                holder and holder.name != name and label_of(holder)
            )
            if taken:
                raise BadField(
                    _("{key} is already the key for {action}", key=spelling, action=taken)
                )
            chosen.append(spelling)
        self.changes[name] = list(dict.fromkeys(chosen))
