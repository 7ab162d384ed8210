"""Builds a View from the `Display` and sends it to the front end, once for each input."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import starmap

from mineswooper import mvc
from mineswooper.app import modes
from mineswooper.app.display import Display
from mineswooper.app.host import Host
from mineswooper.app.menus import page_menu
from mineswooper.app.names import level_name
from mineswooper.app.note import Note, action_of
from mineswooper.app.options.preferences import Preferences
from mineswooper.app.play.counters import counters_of
from mineswooper.app.play.race import race_of
from mineswooper.app.speech import patch_name
from mineswooper.app.stage import Stage
from mineswooper.app.view import (
    PLACES,
    Action,
    BoardView,
    Card,
    Header,
    MenuView,
    Table,
    Text,
    View,
)
from mineswooper.engine.states import Event, Status
from mineswooper.game.game import Kind
from mineswooper.messages import N_, _
from mineswooper.support.words import clock_time, joined, place

_TOOLS = (
    ("mark-mode", N_("Flag"), N_("Choose whether a tap opens or flags")),
    ("hint", N_("Hint"), N_("Show me the next move")),
    ("undo", N_("Undo"), N_("Take back the last move")),
    ("odds", N_("Odds"), N_("Show each cell's chance of a mine")),
    ("reset", N_("&Reset"), N_("Start a new game")),
    ("quit", N_("E&xit"), N_("Leave the game")),
)
_COUNTING_MS = {True: 47, False: 190}
"""How often the counters update, in a window and in a terminal.

With round intervals, the hundredths would seem to stand still.
"""
_MOST_COUNTED = 100 * 100


class Publisher:
    def __init__(
        self,
        host: Host,
        display: Display,
        stage: Stage,
        preferences: Preferences,
        title: Callable[[], str],
    ) -> None:
        self.menus: Sequence[mvc.Menu] = ()
        self.view: View | None = None
        self._host, self._display, self._stage = host, display, stage
        self._preferences, self._title = preferences, title
        display.scene.shows_rim = display.abilities.animates  # Typed places need a plain field.
        self._depth = 0
        self._tick_due = False
        self._live_items: list[Callable[[], bool]] = []
        self._items: Mapping[str, mvc.MenuItem] = {}
        self._menu_state: object = None
        self._menu_views: tuple[MenuView, ...] = ()
        self._tools: tuple[Action, ...] = ()
        self._places: tuple[Action, ...] = ()
        self._sounds: Action | None = None

    def offer_menus(self, menus: Sequence[mvc.Menu], every: Mapping[str, mvc.MenuItem]) -> None:
        self._items, self._menu_state = every, None
        self.menus = [page_menu(every)] if self._display.abilities.on_page else menus
        items = [*(item for menu in menus for item in menu.walk()), every["mark-mode"]]
        self._live_items = [ask for item in items for ask in (item.enabled, item.checked) if ask]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wrap a change to the display.

        The View is published when the outermost such block ends, so a front end never sees half a
        change.
        """
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
        if self._depth == 0 and self.menus and not (self.view and self.view.closed):
            self._publish()

    def _publish(self) -> None:
        display = self._display
        self._follow_menus()
        counters = self._counters()
        view = View(
            self._header(counters),
            self._board(),
            self._menu_views,
            self._card(display.card),
            self._card(display.result),
            self._card(display.page),
            display.prompts.current,
            self._preferences.style_for(self._stage.field.game.grid),
            tuple(display.news),
            display.clipboard,
            display.prompts.closed,
            self._card(Note(blocks=[counters], title=_("Counters")) if counters else display.home),
            display.sound if self._preferences.settings.sounds else "",
        )
        display.news, display.clipboard, display.sound = [], "", ""
        if view != self.view or view.news or view.board.looks or view.clipboard or view.sound:
            self.view = view
            self._host.show_view(view)
        clock = self._stage.field.clock
        if clock.running and not self._tick_due and display.abilities.animates:
            self._tick_due = True
            step = _COUNTING_MS[display.abilities.window] if counters else 1000
            self._host.later(step - clock.ms % step, self._tick)

    def _counters(self) -> Table | None:
        wanted, field = self._preferences.settings.counters, self._stage.played
        if wanted == "off" or field is None or not self._display.abilities.animates:
            return None
        game = field.game
        # A game is assisted from its next move, so nothing of its board shows before that.
        may_tell = (
            wanted == "all" and Kind.HELP in game.assistance and game.grid.area <= _MOST_COUNTED
        )
        return counters_of(
            game, field.clock.ms, game if may_tell or not self._stage.in_play else None
        )

    def _tick(self) -> None:
        with self.changing():
            self._tick_due = False

    def _header(self, counters: Table | None) -> Header:
        scene, preferences = self._display.scene, self._preferences
        mood = "tense" if scene.pressed else str(scene.game.status)
        played, abilities = self._stage.played, self._display.abilities
        race = None if played is None else race_of(played)
        idle = race.text if race and self._stage.in_play else preferences.reminder
        if counters and not (self._display.abilities.window and preferences.settings.side_card):
            idle = joined(f"{name} {value}" for name, value, _meaning in counters.rows)
        if abilities.animates and not (
            idle and self._stage.effect_of(modes.UserEvent.TAP) is modes.Effect.MOVE
        ):
            idle = self._stage.invitation or idle
        clock, status = clock_time(self._stage.ms), self._display.status or idle
        tools = [each for each in self._tools if self._needs(each.name)]
        return Header(
            self._title(),
            scene.counter if scene.game.start.rules.allows(Event.MARK) else "",
            clock if preferences.settings.show_timer or played is None else "",
            mood,
            status,
            preferences.key_help,
            level_name(played.game.start) if played else _("Play"),
            tuple(tools),
            race,
            self._places,
            self._sounds,
        )

    def _needs(self, tool: str) -> bool:
        display, own = self._display, self._stage.own.game.start.rules
        marks_by_touch = display.abilities.touch and display.scene.game.start.rules.allows(
            Event.MARK
        )
        return {
            "mark-mode": marks_by_touch,
            **dict.fromkeys(("reset", "quit"), own.has_exit_button),
        }.get(tool, True)

    def _board(self) -> BoardView:
        scene = self._display.scene
        (changed, faces), grid = scene.take_changes(), scene.game.grid
        # A pasted print is read back by its lines on the mines and the form, so they stay English.
        remarks = [f"Mines left: {scene.counter}"] if scene.game.status is Status.PLAYING else []
        if scene.start_patch is not None:
            remarks.append(_("Start at {place}.", place=place(grid.row_col(scene.start_patch))))
        if grid.shape == "hex" and self._display.abilities.typed:
            remarks.append("These are hexagons.")
        if grid.wrap and not scene.shows_rim:
            remarks.append("Each edge touches the opposite one.")
        framing, pointer = scene.framing, scene.pointer
        if pointer and framing.rim:
            pointer = pointer._replace(trail=tuple(starmap(framing.among_tiles, pointer.trail)))
        tiling = framing.tiling
        return BoardView(
            tiling.width,
            tiling.height,
            changed,
            faces.decode("latin-1"),
            framing.highlights(scene.all_shapes),
            scene.dimmed and not scene.veil,
            framing.every_tile(sorted(scene.pressed)),
            framing.tiles_of(scene.cursor)[0],
            scene.cursor_shown,
            patch_name(scene, scene.cursor),
            scene.veil,
            bool(scene.highlights) or scene.odds is not None,
            tuple(remarks),
            str(scene.game.status),
            scene.game.matrix.remaining,
            self._stage.shows_own and self._stage.own.game.in_progress,
            pointer,
            scene.sketch is not None,
            tiling.shifted,
            tiling.rim,
            self._stage.played is None,
            self._display.card is not None,
        )

    def _follow_menus(self) -> None:
        state = [ask() for ask in self._live_items], self._preferences.settings.keys
        if state != self._menu_state:
            self._menu_state, self._menu_views = state, tuple(map(self._menu, self.menus))
            self._tools = tuple(
                self._action(self._items[name])._replace(label=_(label), about=_(about))
                for name, label, about in _TOOLS
            )
            self._places = tuple(Action(name, _(label)) for name, label in PLACES.items())
            self._sounds = self._action(item) if (item := self._items.get("sounds")) else None

    def _menu(self, menu: mvc.Menu) -> MenuView:
        entries = [
            self._menu(entry) if isinstance(entry, mvc.Menu) else entry and self._action(entry)
            for entry in menu.entries
        ]
        if self._display.abilities.on_page:  # A phone has no room for what cannot apply.
            entries = [each for each in entries if each and _can_apply(each)]
        return MenuView(menu.label, tuple(entries))

    def _action(self, item: mvc.MenuItem) -> Action:
        return action_of(item, self._preferences.keys_of(item))

    def _card(self, note: Note | None) -> Card | None:
        if note is None:
            return None
        blocks = (*([Text(note.text)] if note.text else []), *note.blocks)
        actions = tuple(map(self._action, note.offers))
        return Card(note.title, blocks, actions, note.place, note.apart, note.leader)


def _can_apply(entry: Action | MenuView) -> bool:
    return entry.enabled if isinstance(entry, Action) else bool(entry.entries)
