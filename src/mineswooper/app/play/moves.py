"""Makes the moves of a game that is being played, and offers Undo, Redo and Pause."""

from collections.abc import Callable
from functools import partial

from mineswooper.app.modes import Effect, UserEvent
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.auto_marks import AutoMarks
from mineswooper.app.play.slow_work import Waiting
from mineswooper.app.stage import Stage
from mineswooper.deal.start import Deal
from mineswooper.engine.states import Status
from mineswooper.game.game import Kind, Move
from mineswooper.library.minefield import MineField
from mineswooper.messages import _
from mineswooper.mvc import MenuItem
from mineswooper.pictures.artwork import ANIMATIONS


class Moves:
    def __init__(self, stage: Stage, waiting: Waiting, settings: SettingsFile) -> None:
        self.on_own_move: list[Callable[[], None]] = []
        self._stage, self._waiting, self._settings = stage, waiting, settings
        self._auto_marks = AutoMarks(stage.field)

    def items(self) -> list[MenuItem]:
        stage = self._stage
        pause = stage.item("pause", _("&Pause"), UserEvent.PAUSE, ["P"])
        return [
            stage.item("undo", _("&Undo"), UserEvent.UNDO, ["Ctrl+Z", "U"]),
            stage.item("redo", _("&Redo"), UserEvent.REDO, ["Ctrl+Y", "Ctrl+Shift+Z"]),
            pause._replace(checked=lambda: stage.effect_of(UserEvent.PAUSE) is Effect.RESUME),
        ]

    def make(self, kind: Kind, patch: int) -> None:
        """Play a move that the player made, first telling the `on_own_move` listeners.

        It is refused while slow work, such as dealing, is under way.
        """
        self._waiting.refuse_meanwhile()
        for listener in self.on_own_move:
            listener()
        self.play(kind, patch)

    def play(self, kind: Kind, patch: int) -> None:
        field, settings = self._stage.field, self._settings.current
        if self._auto_marks.field is not field:
            self._auto_marks = AutoMarks(field)
        start = field.game.start
        is_sought = start.deal is Deal.NO_GUESS or start.bbbv
        if is_sought and field.game.would_deal(Move(0, kind, patch)):
            looking = _("Looking for a board that needs no guess...")
            if start.bbbv:
                looking = _("Looking for a board of that 3BV...")
            deal, probe = partial(start.lay_mines, patch), partial(self._probe_dealt, patch)
            self._waiting.start(looking, deal, probe)
        elif kind is Kind.UNDO:
            self._auto_marks.undo()
        elif kind is Kind.REDO:
            self._auto_marks.redo()
        else:
            if settings.auto_mark or settings.dim_finished or settings.counters == "all":
                self._stage.note_help(Kind.HELP)
            field.play(kind, patch)
            if settings.auto_mark and kind is not Kind.MARK:
                self._auto_marks.after_move()

    def _probe_dealt(self, patch: int, layout: bytes) -> None:
        self._stage.field.game.deal(layout)
        self.play(Kind.PROBE, patch)


def sound_of(field: MineField) -> str:
    """Name the tune for the move that has just changed a field. An undo has none."""
    kind = field.game.log[-1].kind
    if field.status is not Status.PLAYING:
        return "win" if field.status is Status.WON else "loss"
    if kind in (Kind.PROBE, Kind.CHORD):
        return "cascade" if len(field.touched) >= ANIMATIONS.fewest_in_a_cascade else "open"
    return "flag" if kind is Kind.MARK else ""
