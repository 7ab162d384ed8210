"""The four places: Play, Learn, Progress and Ask. The pages of Learn and Ask are here."""

from collections.abc import Callable, Mapping

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import PLACES, Buttons
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem

_LEARN = {
    "today": N_("Five minutes, chosen for you."),
    "course": N_("Short lessons, one idea at a time."),
    "drill": N_("At your level, with a rating."),
    "run": N_("As many as you can in three minutes."),
}
_ASK = {
    "screenshot": N_("Stuck in another app? Get a hint."),
    "paste": N_("A board as text, or a friend's link."),
    "enter": N_("Cell by cell."),
    "last-position": N_("As you left it."),
}


class Places:
    def __init__(self, display: Display, items: Callable[[], Mapping[str, MenuItem]]) -> None:
        self._display, self._items = display, items

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("learn", _("&Learn"), Call(self._show, "learn", _LEARN, "lessons", "puzzles")),
            MenuItem("ask", _("As&k"), Call(self._show, "ask", _ASK)),
        ]

    def _show(self, place: str, tiles: Mapping[str, str], *others: str) -> None:
        items, display = self._items(), self._display
        actions = (action_of(items[name], (), _(about)) for name, about in tiles.items())
        block = Buttons(tuple(each for each in actions if each.enabled), "tiles", next(iter(tiles)))
        offers = [*(items[name] for name in others), display.close_page]
        leaving = [display.leaving_page(items[name]) for name in tiles]
        display.show_page(Note("", offers, (), [block], {}, _(PLACES[place]), others=leaving))
