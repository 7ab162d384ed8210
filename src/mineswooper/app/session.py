"""All that a front end can tell the game. Every argument is plain data."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from mineswooper.app.choice import parse_field
from mineswooper.app.host import Host
from mineswooper.app.launch import Launch
from mineswooper.app.modes import UserEvent
from mineswooper.app.options.keys import on_latin_key, spelt
from mineswooper.app.panel import MineFieldPanel
from mineswooper.errors import BadFile, IllegalMove
from mineswooper.game.game import Kind
from mineswooper.game.gestures import Button
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.files import display_name, typed_path
from mineswooper.support.words import quoted

P = ParamSpec("P")
_INPUTS = {"fitted", "aim"}  # They change nothing that is seen, so they publish no View.
_FIXED_KEYS = {"Alt+X": "quit", "Alt+R": "reset"}
_NO_CHANGE = {
    Kind.PROBE: "Nothing changed: that patch is not a covered one.",
    Kind.MARK: "Nothing changed: that patch is open.",
    Kind.CHORD: "Nothing changed: a chord needs an open number with that many marks around it.",
}


def _input(
    method: Callable[Concatenate["Session", P], None],
) -> Callable[Concatenate["Session", P], None]:
    """Decorate an input, to run in the panel's error handler and publish the View afterwards."""
    _INPUTS.add(method.__name__)

    @wraps(method)
    def guarded(self: "Session", /, *arguments: P.args, **keywords: P.kwargs) -> None:
        self.panel.run(Call(lambda: method(self, *arguments, **keywords)))

    return guarded


class Session:
    def __init__(self, launch: Launch, host: Host) -> None:
        self.panel = MineFieldPanel(launch, host)
        self._controller, self._display = self.panel.controller, self.panel.display

    def send(self, name: str, *arguments: object) -> None:
        """Take an input by its name, as from JSON."""
        if name not in _INPUTS:
            raise ValueError(f"there is no input {name!r}")
        getattr(self, name)(*arguments)

    @property
    def holding(self) -> bool:
        """Whether a mouse button is thought to be down."""
        return self._controller.holding

    @_input
    def begin(self) -> None:
        self.panel.begin()

    @_input
    def painted(self) -> None:
        """The first View is on the screen, so the rest of the launch can go on."""
        self.panel.finish_starting()

    @_input
    def end(self, discarding: bool = False) -> None:
        """Shut down with no chance to ask the player.

        The game is kept unless `discarding` is set.
        """
        if discarding:
            self.panel.close()
        else:
            self.panel.stop_work()

    @_input
    def act(self, name: str, value: Any = None) -> None:
        """Choose an action, or give a block its value."""
        for note in self._display.notes:
            if name in note.inputs:
                note.inputs[name](value)
                return
        if value is not None and name in self.panel.practice.takers:
            self.panel.practice.takers[name](value)
            return
        if (item := self._item_named(name)) is None or value is not None:
            raise IllegalMove(f"{quoted(name)} is not a command; type help for the list")
        page = self._display.page
        if page is not None and item not in page.items and self._display.abilities.window:
            self._display.show_page(None)  # It would hide what a menu's command does.
        item.command.execute()

    @_input
    def leave_page(self, unless_for: str) -> None:
        """In text play, close the current page unless the command is one of its actions."""
        page = self._display.page
        if page is not None and all(item.name != unless_for for item in page.items):
            self._display.show_page(None)

    @_input
    def answer(self, dialog: int, reply: str | None = None) -> None:
        self._display.prompts.answer(dialog, reply)

    @_input
    def press(self, button: str, patch: int | None, shift: bool = False) -> None:
        """`button` is `left`, `right` or `middle`. A patch of None is off the board."""
        self._controller.press(Button[button.upper()], self._under(patch), shift=shift)

    @_input
    def release(self, button: str, patch: int | None) -> None:
        self._controller.release(Button[button.upper()], self._under(patch))

    @_input
    def touch(self, patch: int, held: bool = False) -> None:
        """A finger's tap, or its long press."""
        self._controller.touch(self._display.scene.framing.patch_of(patch), held=held)

    @_input
    def point(self, patch: int | None) -> None:
        self._controller.point_at(self._under(patch))

    @_input
    def scroll(self, rows: int) -> None:
        self._controller.move_cursor(rows, 0)

    @_input
    def slide(self, down: int, right: int) -> None:
        """Move a wrapped field under its frame."""
        self._controller.slide(down, right)

    @_input
    def let_go(self) -> None:
        """Whatever is held will send no release, as when the window loses the focus."""
        self._controller.cancel()

    @_input
    def hidden(self) -> None:
        self.panel.stage.offer(UserEvent.HIDE)

    @_input
    def key_down(self, key: str, repeated: bool = False) -> None:
        item = self._item_for(key)
        if spelt(key) == "Escape":
            self._escape()
        elif item is None or (repeated and item.name in ("probe", "mark")):
            pass
        elif item.name == "probe":
            self._controller.press_key()
        else:
            item.command.execute()

    @_input
    def key_up(self, key: str) -> None:
        if (item := self._item_for(key)) and item.name == "probe":
            self._controller.release_key()

    @_input
    def key(self, key: str) -> None:
        """Press and release a key, for a front end that gets no release events."""
        self.key_down(key)
        self._controller.release_key()

    def keys(self) -> list[str]:
        """The keys that have an action now.

        A browser needs them early, to know which to intercept.
        """
        keys, card = self.panel.preferences.keys, self._display.card
        own = (key for item in (card.items if card else ()) for key in item.keys)
        bound = (key for name in keys.items for key in keys.keys_of(name))
        return sorted({"Escape", *_FIXED_KEYS, *own, *bound})

    def has_key(self, key: str) -> bool:
        return spelt(key) == "Escape" or self._item_for(key) is not None

    @_input
    def move(self, kind: str, row: int, col: int) -> None:
        """A move that is typed."""
        patch = self._display.scene.game.grid.patch_at(row, col)
        if kind == "why":
            self.panel.stage.send(UserEvent.WHY, patch=patch)
            return
        self.panel.stage.send(UserEvent.TYPED, Kind(kind), patch)
        if not self._display.news and self.panel.stage.played:
            self._display.say(_NO_CHANGE[Kind(kind)])

    @_input
    def open_file(self, path: str) -> None:
        self.panel.open_path(typed_path(path))

    @_input
    def save_file(self, path: str) -> None:
        self.panel.save_by_extension(typed_path(path))

    @_input
    def open_text(self, text: str) -> None:
        self.panel.open_text(text)

    @_input
    def open_picture(self, data: bytes) -> None:
        self.panel.advisor.read(data)

    @_input
    def new_field(self, typed: str) -> None:
        self.panel.choose(parse_field(typed, self.panel.factory.choice))

    @_input
    def import_folder(self, path: str) -> None:
        self.panel.carrier.bring_in(path)

    @_input
    def unreadable(self, name: str) -> None:
        """A browser could not hand over a file that was chosen or dropped."""
        raise BadFile(f"cannot read {display_name(name)}; if it is a folder, drop the files in it")

    @_input
    def storage_failed(self, cause: str) -> None:
        self._display.prompts.show_error(
            f"This browser cannot keep your games: {cause}. You can play on, but what you do will "
            "be gone when you leave. To keep it, choose History, and Export, from the menu."
        )

    @_input
    def pinched(self, is_pinched: bool) -> None:
        """Whether fingers have zoomed the board, which a front end does by itself."""
        self.panel.preferences.is_pinched = is_pinched

    @_input
    def failed(self, cause: str) -> None:
        """An action raised an error that nothing expected."""
        self._display.prompts.show_error(
            f"Sorry, that did not work, because of a fault in Mineswooper ({cause}). "
            "Your game is as it was."
        )

    @_input
    def storage_at_risk(self) -> None:
        """A browser has not promised to keep what is stored."""
        self.panel.carrier.offer_safekeeping()

    def aim(self, x: float, y: float) -> None:
        """Tell where the pointer is, in patches from the field's corner.

        Call it before each button event.
        """
        self._controller.tracer.aim(*self._display.scene.framing.on_the_field(x, y))

    def fitted(self, patch_size: int, to_keep: bool = False) -> None:
        """The size at which patches came to be drawn, from which a zoom goes on."""
        self.panel.preferences.fitted(patch_size, to_keep=to_keep)

    def _under(self, tile: int | None) -> int | None:
        return None if tile is None else self._display.scene.framing.patch_of(tile)

    def _item_named(self, name: str) -> MenuItem | None:
        offers = (item for note in self._display.notes for item in note.items)
        return next((item for item in offers if item.name == name), self.panel.items.get(name))

    def _item_for(self, key: str) -> MenuItem | None:
        """A card's own keys come before the board's."""
        keys, spelling = self.panel.preferences.keys, spelt(key) or ""
        spelling = spelling if keys.item_for(spelling) else on_latin_key(spelling)
        if spelling in _FIXED_KEYS:
            return self.panel.items[_FIXED_KEYS[spelling]]
        offers = self._display.card.items if self._display.card else ()
        own = (item for item in offers if item.name not in keys.items and spelling in item.keys)
        item = next(own, None) or keys.item_for(spelling)
        if item is None and re.fullmatch(r"Shift\+[\W\d_]", spelling):
            return self._item_for(spelling[-1])  # Shift is only how ? is typed.
        return item and (self._item_named(item.name) or item)

    def _escape(self) -> None:
        """Close what is in front, or with nothing open, exit if the rules say so."""
        display, own_rules = self._display, self.panel.stage.own.game.start.rules
        if display.page is None and self.panel.stage.offer(UserEvent.DISMISS):
            return
        if display.result is not None and display.notes[0] is display.result:
            display.show_result(None)
        elif display.notes and display.notes[0].offers:
            display.notes[0].offers[-1].command.execute()
        elif not self.panel.stage.offer(UserEvent.CLOSE) and own_rules.has_exit_button:
            self.panel.quit()
