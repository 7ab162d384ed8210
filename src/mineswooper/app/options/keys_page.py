"""The page that rebinds keys."""

from collections.abc import Callable, Sequence

from mineswooper.app.display import Display
from mineswooper.app.note import Note
from mineswooper.app.options.keys import KeyMap, label_of
from mineswooper.app.view import Block, Dialog, Field, Table, Text
from mineswooper.errors import IllegalMove, MineswooperError
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import sentence


class KeysPage:
    def __init__(
        self, display: Display, keys: KeyMap, bind: Callable[[str, Sequence[str]], None]
    ) -> None:
        if display.abilities.typed:
            raise IllegalMove(_("text play has commands, not keys; type help for the list"))
        self._display, self._keys, self._bind = display, keys, bind
        self._names = list(keys.items)
        self._name = self._names[0]

    def show(self, message: str = "") -> None:
        keys, close = self._keys, self._display.close_page
        rows = tuple((label_of(keys.items[n]), ", ".join(keys.keys_of(n))) for n in self._names)
        selected = self._names.index(self._name)
        blocks: list[Block] = [
            Table((_("Action"), _("Keys")), rows, "action", selected, "type-keys")
        ]
        offers = [close]
        if self._display.abilities.window:
            message = message or _("Choose an action, then click the box and press a key to add.")
            blocks.append(Field("add-key", _("A key to add"), "", "key"))
            offers[:0] = [
                MenuItem("no-key", _("&No key"), Call(self._change, ())),
                MenuItem(
                    "usual-keys", _("&Usual keys"), Call(self._change, keys.items[self._name].keys)
                ),
            ]
        inputs: dict[str, Callable[..., None]] = {
            "action": self._select,
            "type-keys": self._ask,
            "add-key": self._add,
        }
        self._display.show_page(Note("", offers, (), [*blocks, Text(message)], inputs, _("Keys")))

    def _select(self, row: int) -> None:
        self._name = self._names[row]
        self.show()

    def _ask(self, row: int) -> None:
        self._select(row)
        title, now = (
            label_of(self._keys.items[self._name]),
            ", ".join(self._keys.keys_of(self._name)),
        )
        dialog = Dialog(0, "text", title, _("Its keys, such as G, Ctrl+T, F9:"), (), now)
        self._display.prompts.ask(
            dialog, lambda text: self._change(text.replace(", ", " ").split())
        )

    def _add(self, key: str) -> None:
        self._change([*self._keys.keys_of(self._name), key])

    def _change(self, keys: Sequence[str]) -> None:
        try:
            self._bind(self._name, keys)
        except MineswooperError as error:
            self.show(sentence(str(error)))
        else:
            self.show(_("Changed."))
