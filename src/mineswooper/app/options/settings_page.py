"""Game > Settings: each setting, with a line that explains it."""

from collections.abc import Callable, Mapping
from functools import partial

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Block, Buttons, Choice, Text
from mineswooper.mvc import Call, MenuItem

_TABS = {
    "Look": {
        "theme": "Retro is the classic grey, with bevels and red digits.",
        "side-card": "Hints and results appear there. Without it, the window is the bare board.",
        "fit-window": "Patches grow and shrink with the window. Zooming turns this off.",
        "animations": "A short flourish for a cascade, a mark, a win and a loss.",
        "show-timer": "Hide it if it hurries you. Your time is still kept.",
        "counters": "Live figures for fast players. 3BV gives the board away: no records.",
        "cross-marks": "Marks look as they do under the strict rules, instead of flags.",
    },
    "Mouse and keys": {
        "left-click-chords": "Once a number has all its marks, a click opens the rest around it.",
        "swap-buttons": "The right button probes, and the left one marks.",
        "mark-mode": "For a touchpad or a touch screen. Chording works as usual.",
        "long-press-marks": "Hold the button down on a patch to mark it.",
        "hold-ms": "How long a press must last to mark.",
        "keys-follow-pointer": "Aim with the mouse, and probe or mark with a key.",
    },
    "Games": {
        "tell-result": "Classic has a card, strict a dialog, and swooper the status line.",
        "always-continue": "Quitting asks nothing, and the game is back next time.",
        "forgive-restarts": "Such a game does not count as given up, or end a streak.",
        "auto-mark": "Mines that one number proves are marked for you. It sets no records.",
        "dim-finished": "Numbers with nothing left to tell fade. It sets no records.",
        "encoding": "For players' names in older replays. Import them again after a change.",
    },
}
_CHOICES = {
    "theme": "Theme",
    "encoding": "Encoding",
    "counters": "Counters",
    "tell-result": "Tell the result",
    "hold-ms": "A long press",
}
_NEEDLESS_BY_TOUCH = ("swap-buttons", "long-press-marks", "keys-follow-pointer")
_NEEDLESS_ON_A_PAGE = ("always-continue",)


class SettingsPage:
    def __init__(self, display: Display, items: Mapping[str, MenuItem]) -> None:
        self._display, self._items = display, items

    def show(self, tab: int = 0) -> None:
        abilities = self._display.abilities
        tabs = tuple("Touch" if abilities.touch and "Mouse" in name else name for name in _TABS)
        blocks: list[Block] = [Choice("tab", "", tabs, tab, "tabs")]
        needless = _NEEDLESS_BY_TOUCH * abilities.touch
        needless += _NEEDLESS_ON_A_PAGE * abilities.on_page
        inputs: dict[str, Callable[..., None]] = {"tab": self.show}
        switches = []
        for name, about in [*_TABS.values()][tab].items():
            if name in needless:
                continue
            if name in _CHOICES:
                options = [each for key, each in self._items.items() if key.startswith(name)]
                actions = [action_of(each) for each in options]
                chosen = [each.checked for each in actions].index(True)
                blocks.append(Choice(name, _CHOICES[name], tuple(a.words for a in actions), chosen))
                inputs[name] = partial(self._choose, tab, options)
            elif item := self._items.get(name):
                switches.append(item._replace(command=Call(self._choose, tab, [item], 0)))
                blocks.append(Buttons((action_of(item, ()),)))
            else:
                continue  # This front end lacks it.
            blocks.append(Text(abilities.worded(about), "faint"))
        offers = [self._items["keys"]._replace(label="Change the &keys"), self._display.close_page]
        self._display.show_page(Note("", offers, (), blocks, inputs, "Settings", others=switches))

    def _choose(self, tab: int, items: list[MenuItem], index: int) -> None:
        try:
            items[index].command.execute()
        finally:
            self.show(tab)
