"""A game that was opened and is only watched, since it is over or is someone else's."""

from collections.abc import Callable, Sequence

from mineswooper.app.activity import Activity
from mineswooper.app.display import Display
from mineswooper.app.modes import Mode
from mineswooper.app.note import Note
from mineswooper.app.play.counters import counters_of, expert_line
from mineswooper.app.stage import Stage
from mineswooper.app.view import Block, Text
from mineswooper.engine.states import Status
from mineswooper.game.game import Kind
from mineswooper.game.measures import measure, zini_of
from mineswooper.game.zini import LARGEST_AT_ONCE
from mineswooper.library.minefield import MineField
from mineswooper.mvc import MenuItem
from mineswooper.support.words import printable


class OpenedGame(Activity):
    """Shows how an opened game ended. A tap, Undo or a hint opens the viewer at the last move."""

    def __init__(
        self,
        stage: Stage,
        display: Display,
        field: MineField,
        offers: Sequence[MenuItem],
        viewer: Callable[[], Activity],
    ) -> None:
        self._display, self._field, self._viewer = display, field, viewer
        self._offers = [*offers, stage.close_item]
        stage.enter(Mode.WATCHING, self, field.game, field)
        display.say(field.remark)
        self.show_card()

    @property
    def ms(self) -> int:
        return self._field.clock.ms

    def explain(self, patch: int) -> None:
        self._viewer().explain(patch)

    def step(self, kind: Kind) -> None:
        self._viewer().step(kind)

    def hint(self) -> None:
        self._viewer().hint()

    def show_card(self) -> None:
        field, game = self._field, self._field.game
        by = f" by {printable(game.player)}" if game.player else ""
        is_over = field.status is not Status.PLAYING
        text = f"This game was {field.status}{by}, in {field.seconds:.2f} seconds."
        text = text if is_over else f"This game was begun{by}, and not finished."
        title = "A finished game" if is_over else "Someone else's game"
        self._display.show_card(Note(text, self._offers, (), self._figures(), title=title))

    def _figures(self) -> list[Block]:
        game, ms = self._field.game, self.ms
        measures = measure(game, ms)
        zini = zini_of(game) if game.grid.area <= LARGEST_AT_ONCE else None
        is_window = self._display.abilities.window
        main = counters_of(game, ms, game) if is_window else Text(str(measures))
        return [main, Text(expert_line(game, measures, zini), "faint")]
