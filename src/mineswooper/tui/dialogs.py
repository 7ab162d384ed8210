"""The menus and the dialogs, built from the three kinds of modal."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import compress
from pathlib import Path

from textual.app import App

from mineswooper.app import activities
from mineswooper.app.choice import FieldChoice, parse_field
from mineswooper.app.keys import plain_label
from mineswooper.app.panel import MineFieldPanel
from mineswooper.files import typed_path
from mineswooper.mvc import Answer, Menu, MenuItem
from mineswooper.tui.modals import SUBMENU, Choice, Chooser, Page, Prompt
from mineswooper.words import aligned, columns, printable

_WINDOW_ONLY = ("zoom-in", "zoom-out", "fit-window")
# A terminal has no code for most other keys, and Ctrl+C quits.
_SENDABLE = re.compile(r"Ctrl\+[ABD-Z]|(?!Ctrl).+")
_GAMES_LISTED = 200
_ALWAYS_LISTED = ("played", "field", "result", "seconds")  # With one more, they fit 80 columns.
_LONGEST_CELL = 16


class ModalDialogs:
    def __init__(self, app: App[None], panel: MineFieldPanel) -> None:
        self._app = app
        self._panel = panel

    def open_menu(self, menu: Menu, back: Callable[[], None] | None = None) -> None:
        reopen = partial(self.open_menu, menu, back)
        entries = [e for e in menu.entries if e and getattr(e, "name", "") not in _WINDOW_ONLY]
        labels = aligned([self._menu_cells(entry) for entry in entries]).split("\n")
        choices = [
            Choice(label, self._menu_action(entry, reopen), entry.label.partition("&")[2][:1])
            for label, entry in zip(labels, entries, strict=True)
        ]
        self._choose(menu.label.replace("&", ""), choices, back)

    def inform(self, title: str, text: str) -> None:
        self._app.push_screen(Page(title, columns(text, min(self._app.size.width - 4, 74))))

    def ask_to_save(self, then: Callable[[Answer], None]) -> None:
        names = {answer: answer.name.title() for answer in Answer}
        choices = [Choice(name, partial(then, answer), name[0]) for answer, name in names.items()]
        self._choose("Save this game?", [*choices, Choice("Cancel", lambda: None, "C")])

    def ask_open_path(self, then: Callable[[Path], None]) -> None:
        self._prompt(
            "Open", "A game, a replay or a board:", "", lambda text: then(typed_path(text))
        )

    def ask_save_path(self, current: Path | None, then: Callable[[Path], None]) -> None:
        def named(text: str) -> None:
            path = typed_path(text)
            if path == current or not os.path.lexists(path):
                then(path)
            else:
                choices = [
                    Choice("Keep it", lambda: None, "K"),
                    Choice("Replace", partial(then, path), "R"),
                ]
                self._choose("That file exists", choices)

        self._prompt(
            "Save", "The name of the file:", printable(str(current or "game.mineswooper")), named
        )

    def ask_field(self, current: FieldChoice, then: Callable[[FieldChoice], None]) -> None:
        value = f"{current.width}x{current.height} {'' if current.mines is None else current.mines}"
        question = "Size and mines, such as 20x12 40:"
        self._prompt("Custom field", question, value, lambda text: then(parse_field(text, current)))

    def ask_pasted(self, then: Callable[[str], None]) -> None:
        self._prompt("Paste", "A board code, or a game ID:", "", then)

    def show_statistics(self) -> None:
        from mineswooper.app.tables import GAME_COLUMNS, summary_text

        history = self._panel.recorder.up_to_date()
        choices = [
            Choice(
                "Records and techniques",
                lambda: self.inform("Statistics", summary_text(history)),
                "R",
            )
        ]
        choices += [
            Choice(f"Games by {name}", partial(self._list_games, key))
            for key, name in GAME_COLUMNS.items()
        ]
        self._choose("Statistics", choices)

    def edit_keys(self) -> None:
        keys = self._panel.preferences.keys
        shown = {name: ", ".join(keys.keys_of(name)) for name in keys.items}
        labels = aligned([(plain_label(keys.items[name]), shown[name]) for name in shown])

        def ask(name: str) -> None:
            def bind(text: str) -> None:
                self._panel.preferences.bind_keys(name, text.replace(", ", " ").split())

            question = "Its keys, such as G, Ctrl+T, F9:"
            self._app.push_screen(
                Prompt(
                    plain_label(keys.items[name]), question, shown[name], self._panel.guarded(bind)
                )
            )

        pairs = zip(labels.split("\n"), shown, strict=True)
        self._choose("Keys", [Choice(label, partial(ask, name)) for label, name in pairs])

    def _list_games(self, sort: str) -> None:
        from mineswooper.app.tables import GAME_COLUMNS, game_row
        from mineswooper.history.statistics import Filter, games

        timed = sort in ("seconds", "bbbv_per_second", "efficiency")
        wanted = Filter(won=True if timed else None)
        listed = list(
            games(
                self._panel.recorder.history,
                wanted,
                sort,
                descending=sort != "seconds",
                rows=slice(0, _GAMES_LISTED),
            )
        )
        shown = [key in (*_ALWAYS_LISTED, sort) for key in GAME_COLUMNS]
        rows = [GAME_COLUMNS.values(), *map(game_row, listed)]
        heading, *labels = aligned(
            [[cell[:_LONGEST_CELL] for cell in compress(row, shown)] for row in rows]
        ).split("\n")
        watch = partial(activities.watch_from_history, self._panel)
        choices = [
            Choice(label, partial(watch, game.id))
            for label, game in zip(labels, listed, strict=True)
        ]
        first = Choice(heading if choices else "No finished games yet", None)
        self._choose("Choose a game to replay", [first, *choices], self.show_statistics)

    def _menu_cells(self, entry: Menu | MenuItem) -> tuple[str, str, str]:
        if isinstance(entry, Menu):
            return " ", entry.label.replace("&", ""), SUBMENU
        tick = "*" if entry.checked is not None and entry.checked() else " "
        keys = self._panel.preferences.keys.keys_of(entry.name)
        return tick, plain_label(entry), next(filter(_SENDABLE.fullmatch, keys), "")

    def _menu_action(
        self, entry: Menu | MenuItem, back: Callable[[], None]
    ) -> Callable[[], None] | None:
        if isinstance(entry, Menu):
            return partial(self.open_menu, entry, back)
        return entry.command.execute if entry.enabled is None or entry.enabled() else None

    def _choose(
        self, title: str, choices: list[Choice], back: Callable[[], None] | None = None
    ) -> None:
        guard = self._panel.guarded
        guarded = [each._replace(action=each.action and guard(each.action)) for each in choices]
        chooser = Chooser(title, guarded)
        chooser.back = back
        self._app.push_screen(chooser)

    def _prompt(self, title: str, question: str, value: str, then: Callable[[str], None]) -> None:
        answered = self._panel.guarded(lambda text: then(text) if text else None)
        self._app.push_screen(Prompt(title, question, value, answered))
