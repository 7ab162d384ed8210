"""The activity for a game from a file or a link that can only be watched, because it is over or is
someone else's.
"""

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
from mineswooper.messages import N_, _
from mineswooper.mvc import MenuItem
from mineswooper.support.words import printable

_OUTCOMES = {
    Status.WON: (
        N_("This game was won, in {seconds:.2f} seconds."),
        N_("This game was won by {player}, in {seconds:.2f} seconds."),
    ),
    Status.LOST: (
        N_("This game was lost, in {seconds:.2f} seconds."),
        N_("This game was lost by {player}, in {seconds:.2f} seconds."),
    ),
    Status.PLAYING: (
        N_("This game was begun, and not finished."),
        N_("This game was begun by {player}, and not finished."),
    ),
}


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
        is_over = field.status is not Status.PLAYING
        nameless, named = _OUTCOMES[field.status]
        text = _(
            named if game.player else nameless, player=printable(game.player), seconds=field.seconds
        )
        title = _("A finished game") if is_over else _("Someone else's game")
        self._display.show_card(Note(text, self._offers, (), self._figures(), title=title))

    def _figures(self) -> list[Block]:
        game, ms = self._field.game, self.ms
        measures = measure(game, ms)
        zini = zini_of(game) if game.grid.area <= LARGEST_AT_ONCE else None
        is_window = self._display.abilities.window
        main = counters_of(game, ms, game) if is_window else Text(str(measures))
        return [main, Text(expert_line(game, measures, zini), "faint")]
