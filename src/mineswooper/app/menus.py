"""The Edit, Game and View menus, and the keys that work on the board."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mineswooper.app import activities, sharing
from mineswooper.app.commands import MoveCommand, RemainingCommand
from mineswooper.deal.start import LEVELS, Deal, Level
from mineswooper.engine.rules import RULE_SETS, rules_named
from mineswooper.engine.states import Status
from mineswooper.game import Kind
from mineswooper.mvc import Call, Menu, MenuItem
from mineswooper.palette import PALETTES

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel

_DEAL_LABELS = {
    Deal.RANDOM: "&Random",
    Deal.OPENING: "Start with an &opening",
    Deal.NO_GUESS: "&No guessing",
    Deal.FAIR: "&Fair: a forced guess never loses",
}
_RESULT_LABELS = {
    "by-rules": "As the &rules have it",
    "dialog": "In a &dialog",
    "status-line": "In the &status line",
}


def game_menus(panel: MineFieldPanel) -> list[Menu]:
    remaining = MenuItem("remaining", "&Remaining", RemainingCommand(panel), ("Ctrl+R",))
    return [Menu("&Edit", [remaining]), _game_menu(panel), _view_menu(panel)]


def board_keys(panel: MineFieldPanel) -> list[MenuItem]:
    controller = panel.controller
    move = controller.move_cursor
    return [
        MenuItem("probe", "Probe or chord", Call(controller.tap_key), ("Space", "Return")),
        MenuItem("mark", "Mark", Call(controller.mark_at_cursor), ("F",)),
        MenuItem("up", "Cursor up", Call(move, -1, 0), ("Up", "K", "W")),
        MenuItem("down", "Cursor down", Call(move, 1, 0), ("Down", "J", "S")),
        MenuItem("left", "Cursor left", Call(move, 0, -1), ("Left", "H", "A")),
        MenuItem("right", "Cursor right", Call(move, 0, 1), ("Right", "L", "D")),
        MenuItem("far-up", "Ten rows up", Call(move, -10, 0), ("PgUp",)),
        MenuItem("far-down", "Ten rows down", Call(move, 10, 0), ("PgDown",)),
        MenuItem("far-left", "Ten columns left", Call(move, 0, -10), ("Home",)),
        MenuItem("far-right", "Ten columns right", Call(move, 0, 10), ("End",)),
    ]


def _game_menu(panel: MineFieldPanel) -> Menu:
    def is_over() -> bool:
        return panel.model.status is not Status.PLAYING

    undo, redo = MoveCommand(panel, Kind.UNDO), MoveCommand(panel, Kind.REDO)
    entries = [
        MenuItem("reset", "&New game", Call(panel.reset), ("F2",)),
        MenuItem("retry", "Retr&y this board", Call(panel.retry), ("F3",)),
        None,
        *(_level(panel, number, *named) for number, named in enumerate(LEVELS.items(), 1)),
        MenuItem("custom", "Custo&m", Call(panel.ask_custom), ("Ctrl+4",)),
        Menu("Ru&les", [_rules(panel, name) for name in RULE_SETS]),
        Menu("&Deal", [_deal(panel, deal) for deal in Deal]),
        Menu(
            "&Shared boards",
            [
                MenuItem(
                    "daily", "Play the &daily board", Call(sharing.play_daily, panel), ("Ctrl+D",)
                ),
                MenuItem(
                    "code", "&Copy this board's code", Call(sharing.copy_code, panel), ("Ctrl+C",)
                ),
                MenuItem(
                    "paste", "&Paste a code or a board", Call(sharing.paste, panel), ("Ctrl+V",)
                ),
            ],
        ),
        None,
        MenuItem("hint", "&Hint", Call(panel.coach.hint), ("T", "?")),
        MenuItem("undo", "&Undo", undo, ("Ctrl+Z", "U"), lambda: panel.model.game.can_undo),
        MenuItem(
            "redo", "&Redo", redo, ("Ctrl+Y", "Ctrl+Shift+Z"), lambda: panel.model.game.can_redo
        ),
        MenuItem(
            "pause",
            "&Pause",
            Call(panel.toggle_pause),
            ("P",),
            enabled=lambda: panel.model.game.in_progress,
            checked=lambda: panel.paused,
        ),
        MenuItem(
            "autoplay",
            "&Autoplay",
            Call(panel.autoplay.toggle),
            ("Ctrl+A",),
            checked=lambda: panel.autoplay.running,
        ),
        None,
        MenuItem("replay", "&Watch the replay", Call(activities.watch, panel), ("F6",), is_over),
        MenuItem("review", "Re&view", Call(activities.review, panel), ("F5", "V"), is_over),
        Menu(
            "Pra&ctice",
            [
                MenuItem("drill", "&Puzzles", Call(activities.practise, panel, False), ("F7",)),
                MenuItem("course", "&Learn to play", Call(activities.practise, panel, True)),
            ],
        ),
        MenuItem("stats", "S&tatistics", Call(panel.screen.show_statistics), ("F4",)),
        _options_menu(panel),
    ]
    return Menu("&Game", entries)


def _options_menu(panel: MineFieldPanel) -> Menu:
    results = [_option(panel, "tell_result", *entry) for entry in _RESULT_LABELS.items()]
    entries: list[MenuItem | Menu] = [
        _switch(panel, "left_click_chords", "A click on a number &chords"),
        _switch(panel, "swap_buttons", "&Swap the mouse buttons"),
        _switch(panel, "mark_mode", "&Mark mode: a click marks", "M"),
        _switch(panel, "long_press_marks", "A &long press marks"),
        _switch(panel, "keys_follow_pointer", "Keys act under the &pointer"),
        _switch(panel, "auto_mark", "Mark what is &obvious (assisted)"),
        _switch(panel, "dim_finished", "&Dim finished numbers (assisted)"),
        MenuItem("keys", "&Keys", Call(panel.screen.edit_keys), ("F9",)),
        _switch(panel, "always_continue", "&Always continue my last game"),
        _switch(panel, "forgive_restarts", "&Forgive a restart in the first 5 seconds"),
        Menu("Tell the &result", results),
    ]
    return Menu("&Options", entries)


def _view_menu(panel: MineFieldPanel) -> Menu:
    themes = [
        _option(panel, "theme", name, f"&{name.capitalize().replace('-', ' ')}")
        for name in PALETTES
    ]
    entries: list[MenuItem | Menu | None] = [
        MenuItem("zoom-in", "Zoom &in", Call(panel.preferences.zoom, 1), ("Ctrl++", "Ctrl+=")),
        MenuItem("zoom-out", "Zoom &out", Call(panel.preferences.zoom, -1), ("Ctrl+-",)),
        _switch(panel, "fit_window", "&Fit the window", "Ctrl+0"),
        None,
        MenuItem(
            "odds", "O&dds", Call(panel.odds.toggle), ("O",), checked=lambda: panel.odds.shown
        ),
        Menu("&Theme", [_option(panel, "theme", "system", "Follow the &system"), *themes]),
        _switch(panel, "cross_marks", "Mark with a red &X"),
    ]
    return Menu("&View", entries)


def _level(panel: MineFieldPanel, number: int, name: str, level: Level) -> MenuItem:
    def chosen() -> bool:
        choice = panel.factory.choice
        return (choice.width, choice.height, choice.mines) == level

    def choose() -> None:
        width, height, mines = level
        panel.choose(replace(panel.factory.choice, width=width, height=height, mines=mines))

    keys = (f"Ctrl+{number}",)
    return MenuItem(name, f"&{name.title()}", Call(choose), keys, checked=chosen, exclusive=True)


def _rules(panel: MineFieldPanel, name: str) -> MenuItem:
    return MenuItem(
        f"rules-{name}",
        name.title(),
        Call(lambda: panel.choose(panel.factory.choice.under(name))),
        checked=lambda: panel.factory.choice.rules == name,
        exclusive=True,
    )


def _deal(panel: MineFieldPanel, deal: Deal) -> MenuItem:
    return MenuItem(
        f"deal-{deal}",
        _DEAL_LABELS[deal],
        Call(lambda: panel.choose(replace(panel.factory.choice, deal=deal))),
        enabled=lambda: rules_named(panel.factory.choice.rules).spares_first_probe,
        checked=lambda: panel.factory.choice.deal == deal,
        exclusive=True,
    )


def _switch(panel: MineFieldPanel, setting: str, label: str, *keys: str) -> MenuItem:
    def is_on() -> bool:
        return bool(getattr(panel.settings, setting))

    command = Call(lambda: panel.preferences.change(**{setting: not is_on()}))
    return MenuItem(setting.replace("_", "-"), label, command, keys, checked=is_on)


def _option(panel: MineFieldPanel, setting: str, value: str, label: str) -> MenuItem:
    return MenuItem(
        f"{setting.replace('_', '-')}-{value}",
        label,
        Call(lambda: panel.preferences.change(**{setting: value})),
        checked=lambda: getattr(panel.settings, setting) == value,
        exclusive=True,
    )
