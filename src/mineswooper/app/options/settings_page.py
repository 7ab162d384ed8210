"""Game > Settings: each setting, with a line that explains it."""

from collections.abc import Callable, Mapping
from functools import partial

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Block, Buttons, Choice, Text
from mineswooper.app.wordings import Wordings
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem

_TABS: dict[Wordings | str, dict[str, Wordings | str]] = {
    N_("Look"): {
        "language": N_("The language of the menus, the coach and the messages."),
        "theme": N_("Retro is the classic grey, with bevels and red digits."),
        "side-card": N_("Turn this off to see just the board."),
        "fit-window": N_("Cells grow and shrink with the window. Zooming turns this off."),
        "animations": N_("A short animation for an opening, a flag, a win and a loss."),
        "sounds": N_("A soft note for each of those."),
        "show-timer": N_("Hide it if it hurries you. Your time is still kept."),
        "counters": N_("Live figures for fast players. 3BV gives the board away: no records."),
        "cross-marks": N_("A flag is drawn as a red X, as under the strict rules."),
    },
    Wordings(N_("Mouse and keys"), N_("Touch")): {
        "left-click-chords": N_(
            "It works once the number has all its flags. Players call this a chord."
        ),
        "swap-buttons": N_("The right button opens, and the left one flags."),
        "mark-mode": N_("For a touchpad or a touch screen. Numbers still open around themselves."),
        "long-press-marks": N_("Hold the button down on a cell to flag it."),
        "hold-ms": N_("How long a press must last to flag."),
        "keys-follow-pointer": N_("Aim with the mouse, and open or flag with a key."),
    },
    N_("Games"): {
        "tell-result": N_("Where to show that you won or lost."),
        "always-continue": N_("Quitting asks nothing, and the game is back next time."),
        "forgive-restarts": N_("Such a game does not count as given up, or end a streak."),
        "auto-mark": N_("Flags the obvious mines for you. Such games set no records."),
        "dim-finished": N_("A number fades when you are done with it. Such games set no records."),
        "encoding": N_(
            "If names look garbled in an old replay, choose its language here and import it again."
        ),
    },
}
_CHOICES = {
    "language": N_("Language"),
    "theme": N_("Theme"),
    "encoding": N_("Encoding"),
    "counters": N_("Counters"),
    "tell-result": N_("Show the result"),
    "hold-ms": N_("A long press"),
}
_NEEDLESS_BY_TOUCH = ("swap-buttons", "long-press-marks", "keys-follow-pointer")
_NEEDLESS_ON_A_PAGE = ("always-continue",)


class SettingsPage:
    def __init__(self, display: Display, items: Callable[[], Mapping[str, MenuItem]]) -> None:
        """`items` is called at each showing, since a change of language changes every label."""
        self._display, self._items = display, items

    def show(self, tab: int = 0) -> None:
        abilities, items = self._display.abilities, self._items()
        tabs = tuple(map(self._display.worded, _TABS))
        blocks: list[Block] = [Choice("tab", "", tabs, tab, "tabs")]
        needless = _NEEDLESS_BY_TOUCH * abilities.touch
        needless += _NEEDLESS_ON_A_PAGE * abilities.on_page
        inputs: dict[str, Callable[..., None]] = {"tab": self.show}
        switches = []
        for name, about in [*_TABS.values()][tab].items():
            if name in needless:
                continue
            if name in _CHOICES:
                options = [each for key, each in items.items() if key.startswith(name)]
                actions = [action_of(each) for each in options]
                chosen = [each.checked for each in actions].index(True)
                blocks.append(
                    Choice(name, _(_CHOICES[name]), tuple(a.words for a in actions), chosen)
                )
                inputs[name] = partial(self._choose, tab, options)
            elif item := items.get(name):
                switches.append(item._replace(command=Call(self._choose, tab, [item], 0)))
                blocks.append(Buttons((action_of(item, ()),)))
            else:
                continue  # This front end lacks it.
            blocks.append(Text(self._display.worded(about), "faint"))
        offers = [items["keys"]._replace(label=_("Change the &keys")), self._display.close_page]
        self._display.show_page(
            Note("", offers, (), blocks, inputs, _("Settings"), others=switches)
        )

    def _choose(self, tab: int, items: list[MenuItem], index: int) -> None:
        try:
            items[index].command.execute()
        finally:
            self.show(tab)
