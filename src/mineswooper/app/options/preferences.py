"""Applies and changes the settings while the program runs, with the keys and the zoom."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import eq
from typing import Any

from mineswooper.app import modes
from mineswooper.app.display import Display
from mineswooper.app.options.keys import KeyMap, beside_a_browser
from mineswooper.app.options.keys_page import KeysPage
from mineswooper.app.options.settings import HOLD_TIMES, Settings, SettingsFile
from mineswooper.app.stage import Stage
from mineswooper.app.view import PATCH_SIZES, Style
from mineswooper.app.wordings import Wordings
from mineswooper.board.grid import Grid
from mineswooper.engine.states import Event
from mineswooper.errors import CannotWrite, IllegalMove
from mineswooper.messages import N_, _, language, language_names
from mineswooper.mvc import Call, MenuItem
from mineswooper.pictures.palette import THEME_NAMES
from mineswooper.pictures.wrap_frame import Framing
from mineswooper.support.text import ENCODINGS

_SWITCHES: dict[str, Wordings | str] = {
    "left_click_chords": Wordings(
        N_("&Click a number to open around it"), N_("Tap a number to open around it")
    ),
    "swap_buttons": N_("&Swap the mouse buttons"),
    "mark_mode": Wordings(N_("Flag &mode: a click flags"), N_("Flag &mode: a tap flags")),
    "long_press_marks": N_("A &long press flags"),
    "keys_follow_pointer": N_("Keys act under the &pointer"),
    "auto_mark": N_("Flag what is &obvious (assisted)"),
    "dim_finished": N_("&Dim finished numbers (assisted)"),
    "always_continue": N_("&Always continue my last game"),
    "forgive_restarts": N_("&Forgive a restart in the first 5 seconds"),
    "cross_marks": N_("Flag with a red &X"),
    "fit_window": N_("&Fit the window"),
    "side_card": N_("Leave &room for hints and results"),
    "show_timer": N_("Show the ti&mer"),
    "animations": N_("A&nimations"),
    "sounds": N_("&Sound"),
}
_SWITCH_KEYS = {"mark_mode": ("M",), "fit_window": ("Ctrl+0",), "side_card": ("F10",)}
_OPTIONS: dict[str, dict[Any, str]] = {
    "hold_ms": HOLD_TIMES,
    "counters": {
        "off": N_("&Off"),
        "hands": N_("&Time, clicks and path"),
        "all": N_("&With 3BV too (assisted)"),
    },
    "tell_result": {
        "by-rules": N_("&Automatic"),
        "card": N_("&Beside the board"),
        "dialog": N_("In a &pop-up"),
        "status-line": N_("On one &line"),
    },
    "encoding": ENCODINGS,
    "theme": {"system": N_("Follow the &system"), **THEME_NAMES},
}
_MARKING = modes.Effect.MOVE, modes.Effect.ANSWER
_FOR_A_WINDOW = ("zoom-in", "zoom-out", "fit-window", "side-card", "animations", "sounds")
_LARGEST_FITTED_UNASKED = 60, 36  # Past it, patches would be too small to play on a laptop.
_KEY_HELP: dict[str, Wordings | str] = {
    "probe": Wordings(N_("{key} opens"), pearce=N_("{key} probes")),
    "mark": Wordings(N_("{key} flags"), pearce=N_("{key} marks")),
    "hint": N_("{key} hints"),
    "contents": N_("{key} help"),
}
_MARK_MODE_IS_ON = Wordings(
    N_("Flag mode is on: a click flags."),
    N_("Flag mode is on: a tap flags."),
    N_("Mark mode is on: a click marks."),
    N_("Mark mode is on: a tap marks."),
)
_MARK_MODE_IS_OFF = Wordings(N_("Flag mode is off."), pearce=N_("Mark mode is off."))


class Preferences:
    def __init__(self, file: SettingsFile, display: Display, stage: Stage) -> None:
        self.keys = KeyMap((), {})
        self.on_changed: list[Callable[[], None]] = []
        self._file, self._display, self._stage = file, display, stage
        self._drawn_size = file.current.patch_size
        self._too_large: Grid | None = None
        self._fitted_anyway: Grid | None = None
        self.is_pinched, self._refits = False, 0
        self._restyle()

    @property
    def settings(self) -> Settings:
        return self._file.current

    @property
    def reminder(self) -> str:
        """The status line's reminder that mark mode is on, or an empty string if it is off.

        Forgetting the mode could lose a game.
        """
        return self._display.worded(_MARK_MODE_IS_ON) if self._is_on("mark_mode") else ""

    @property
    def key_help(self) -> tuple[tuple[str, str], ...]:
        return tuple(
            (name, self._display.worded(text).format(key=key))
            for name, text in _KEY_HELP.items()
            for key in self.keys.keys_of(name)[:1]
        )

    def style_for(self, field: Grid) -> Style:
        """Return the theme, patch size and other display settings for a field.

        A large field scrolls, unless the player asks to fit it to the window.
        """
        settings, (width, height) = self.settings, _LARGEST_FITTED_UNASKED
        large = field.width > width or field.height > height
        self._too_large = field if large and field != self._fitted_anyway else None
        size = (
            min(settings.patch_size, 24) if large and settings.fit_window else settings.patch_size
        )
        tiling = Framing(field.width, field.height, field.shape == "hex", field.wrap).tiling
        look = settings.side_card, settings.animations, tiling[:2], settings.hold_ms, tiling.extent
        fits = settings.fit_window and self._too_large is None
        return Style(settings.theme, size, fits, *look, self._refits, language())

    def items(self) -> list[MenuItem]:
        items = [
            MenuItem("zoom-in", _("Zoom &in"), Call(self._zoom, 1), ("Ctrl++", "Ctrl+=")),
            MenuItem("zoom-out", _("Zoom &out"), Call(self._zoom, -1), ("Ctrl+-",)),
            MenuItem("keys", _("&Keys"), Call(self._edit_keys), ("F9",)),
            MenuItem("settings", _("&Settings"), Call(self._show_settings), ("Ctrl+,",)),
            *map(self._switch, _SWITCHES),
            *(self._option(setting, value) for setting in _OPTIONS for value in _OPTIONS[setting]),
        ]
        has_window = self._display.abilities.window
        return [item for item in items if has_window or item.name not in _FOR_A_WINDOW]

    def offer_keys(self, items: Iterable[MenuItem]) -> None:
        usual = (item._replace(keys=self._usual_keys(item)) for item in items)
        self.keys = KeyMap(usual, self.settings.keys, unused=_FOR_A_WINDOW)

    def keys_of(self, item: MenuItem) -> Sequence[str]:
        return self.keys.changes.get(item.name, self._usual_keys(item))

    def _usual_keys(self, item: MenuItem) -> tuple[str, ...]:
        return beside_a_browser(item.keys) if self._display.abilities.on_page else item.keys

    def change(self, **changes: Any) -> None:
        try:
            self._file.update(**changes)
        finally:
            self._restyle()
            if "mark_mode" in changes:
                self._display.say(self.reminder or self._display.worded(_MARK_MODE_IS_OFF))
            if changes.get("sounds"):
                self._display.sound = "cascade"
            if "side_card" in changes:
                folded = _("The card is folded away. View, in the menu, brings it back.")
                self._display.say("" if changes["side_card"] else folded)
            for listener in self.on_changed:
                listener()

    def fitted(self, patch_size: int, *, to_keep: bool) -> None:
        self._drawn_size = patch_size
        if to_keep:
            with contextlib.suppress(CannotWrite):  # Not worth a message on the way out.
                self._file.update(patch_size=min(max(patch_size, PATCH_SIZES[0]), PATCH_SIZES[-1]))

    def _restyle(self) -> None:
        settings = self.settings
        self._display.scene.restyle(
            cross_marks=settings.cross_marks, dim_finished=settings.dim_finished
        )

    def _show_settings(self) -> None:
        from mineswooper.app.options.settings_page import SettingsPage

        SettingsPage(self._display, self._items_with_languages).show()

    def _items_with_languages(self) -> dict[str, MenuItem]:
        """The catalogues are read only now, since the launch does not need their names."""
        names = {"system": _("Follow the &system"), **language_names()}
        in_use = self.settings.language if self.settings.language in names else "system"
        languages = (
            MenuItem(
                f"language-{code}",
                name,
                Call(partial(self.change, language=code)),
                checked=partial(eq, code, in_use),
            )
            for code, name in names.items()
        )
        return {item.name: item for item in (*self.items(), *languages)}

    def _edit_keys(self) -> None:
        KeysPage(self._display, self.keys, self._bind).show()

    def _bind(self, name: str, keys: Sequence[str]) -> None:
        self.keys.bind(name, keys)
        self.change(keys=dict(self.keys.changes))

    def _zoom(self, direction: int) -> None:
        sizes = PATCH_SIZES[::direction]
        if ahead := [size for size in sizes if (size - self._drawn_size) * direction > 0]:
            self._drawn_size = ahead[0]
            self.change(patch_size=ahead[0], fit_window=False)

    def _is_on(self, setting: str) -> bool:
        overruled = setting == "fit_window" and (self._too_large is not None or self.is_pinched)
        return (
            bool(getattr(self._file.current, setting)) and self._applies(setting) and not overruled
        )

    def _applies(self, setting: str) -> bool:
        """Whether a setting can have any effect now.

        Only mark mode may not, where the rules or the mode allow no marking.
        """
        if setting != "mark_mode":
            return True
        has_marks = self._display.scene.game.start.rules.allows(Event.MARK)
        return has_marks and self._stage.effect_of(modes.UserEvent.MARK) in _MARKING

    def _flip(self, setting: str) -> None:
        if not self._applies(setting):
            raise IllegalMove(_("flag mode does not work here"))
        is_on = self._is_on(setting)
        self._refits += setting == "fit_window"
        if setting == "fit_window" and self._too_large is not None:
            self._fitted_anyway, self._too_large = self._too_large, None
        self.change(**{setting: not is_on})

    def _switch(self, setting: str) -> MenuItem:
        name, keys = setting.replace("_", "-"), _SWITCH_KEYS.get(setting, ())
        flip, is_on = Call(self._flip, setting), partial(self._is_on, setting)
        label = self._display.worded(_SWITCHES[setting])
        return MenuItem(name, label, flip, keys, partial(self._applies, setting), is_on)

    def _option(self, setting: str, value: Any) -> MenuItem:
        return MenuItem(
            f"{setting.replace('_', '-')}-{value}",
            _(_OPTIONS[setting][value], seconds=value / 1000)
            if setting == "hold_ms"
            else _(_OPTIONS[setting][value]),
            Call(lambda: self.change(**{setting: value})),
            checked=lambda: getattr(self._file.current, setting) == value,
            exclusive=True,
        )
