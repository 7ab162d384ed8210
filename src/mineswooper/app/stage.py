"""The stack of active modes, with the player's own game at the bottom.

It routes each user event to the mode on top.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mineswooper.app.activity import Activity
from mineswooper.app.display import Display
from mineswooper.app.modes import TABLE, Effect, Kept, Mode, Transition, UserEvent
from mineswooper.app.names import daily_of
from mineswooper.engine.states import Status
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Game, Kind, Move
from mineswooper.library.minefield import MineField
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem

_STEPS = {UserEvent.UNDO: Kind.UNDO, UserEvent.REDO: Kind.REDO}
_WITH_HELP = UserEvent.HINT, UserEvent.ODDS, UserEvent.WHY, UserEvent.AUTOPLAY


class _Layer(NamedTuple):
    mode: Mode
    activity: Activity
    field: MineField | None = None
    """A game that can be saved or shared. A layer that has one can wait beneath another."""


class Stage:
    def __init__(self, own: MineField, display: Display) -> None:
        self.playing = Activity()
        """What makes the moves of any game that is played. The panel sets it."""
        self.waiting_for = ""
        """What must be done before the player can move."""
        self.on_interrupted: list[Callable[[], None]] = []
        """Called when what is on the board is paused, replaced or put out of sight."""
        self.on_shown: list[Callable[[], None]] = []
        """Called when the board has another game."""
        self._display = display
        self._layers = [_Layer(Mode.PLAYING, self.playing, own)]

    @property
    def close_item(self) -> MenuItem:
        return MenuItem("close", _("Close"), Call(self.send, UserEvent.CLOSE))

    # What is on.

    @property
    def mode(self) -> Mode:
        return self._layers[-1].mode

    @property
    def own(self) -> MineField:
        """The player's own game, which is at the bottom of the stack of modes."""
        return self._fields[0]

    @property
    def field(self) -> MineField:
        """The topmost game in the stack of modes: the player's own, one being watched, or one being
        tried.
        """
        return self._fields[-1]

    @property
    def played(self) -> MineField | None:
        """The game on the board if it is being played, or None if the board shows a replay, a
        puzzle or a position.
        """
        return self._board.field if self._board.activity is self.playing else None

    @property
    def shows_own(self) -> bool:
        return self.played is self.own

    @property
    def in_play(self) -> bool:
        return self.played is not None and self.played.status is Status.PLAYING

    @property
    def kept(self) -> Kept:
        is_anothers = self.played is not None and not self.played.is_own
        return Kept.NOTHING if is_anothers else TABLE[self._board.mode].kept

    @property
    def invitation(self) -> str:
        return self._display.worded(TABLE[self.mode].invitation)

    @property
    def ms(self) -> int:
        return self._board.activity.ms

    def effect_of(self, event: UserEvent) -> Effect | None:
        return row.effect if (row := self._row(event)) else None

    def allows(self, event: UserEvent) -> bool:
        effect = self.effect_of(event)
        if effect is Effect.PAUSE:
            return self.field.game.in_progress
        can_step = event not in _STEPS or self._board.activity.can(_STEPS[event])
        return effect is not None and can_step

    def item(self, name: str, label: str, event: UserEvent, keys: Sequence[str] = ()) -> MenuItem:
        return MenuItem(
            name, label, Call(self.send, event), tuple(keys), lambda: self.allows(event)
        )

    # Events.

    def offer(self, event: UserEvent) -> bool:
        """Send an event only if the current mode allows it, and return whether it did.

        `send` would raise `IllegalMove` instead.
        """
        if is_taken := self.allows(event):
            self.send(event)
        return is_taken

    def send(self, event: UserEvent, kind: Kind = Kind.PROBE, patch: int = -1) -> None:
        if (row := self._row(event)) is None:
            raise IllegalMove(_(TABLE[self.mode].refusal))
        activity, kind = self._board.activity, _STEPS.get(event, kind)
        effects: dict[Effect, Callable[[], object]] = {
            Effect.MOVE: lambda: activity.move(kind, patch),
            Effect.ANSWER: lambda: activity.answer(kind, patch),
            Effect.CORRECT: lambda: activity.correct(kind, patch),
            Effect.TRY_DEAL: lambda: activity.try_deal(kind, patch),
            Effect.EXPLAIN: lambda: activity.explain(patch),
            Effect.STEP: lambda: activity.step(kind),
            Effect.HINT: activity.hint,
            Effect.INVITE: activity.invite,
            Effect.ALLOW: lambda: None,
            Effect.PAUSE: self._pause,
            Effect.RESUME: self._resume,
            Effect.STOP_PICKING: self._stop_picking,
            Effect.LEAVE: self._leave,
        }
        if row.effect is Effect.PAUSE and not self.allows(event):
            raise IllegalMove(_("there is no game under way to pause"))
        if self._display.scene.awaits_first_move and not self._begin(event, Move(0, kind, patch)):
            return
        if row.effect is Effect.EXPLAIN:  # An earlier refusal must not outlast it.
            self._say_if_live(self.invitation)
        effects[row.effect]()
        if row.to is not None:
            self._lay_over(row.to)

    def note_help(self, kind: Kind) -> None:
        self._board.activity.note_help(kind)

    def interrupt(self) -> None:
        for listener in self.on_interrupted:
            listener()

    # Changing what is on.

    def replace(self, own: MineField, status: str) -> None:
        """Close every mode, make `own` the player's game, and show it."""
        self.interrupt()
        self._drop_to(0)
        self._layers = [_Layer(Mode.PLAYING, self.playing, own)]
        self._show(own.game, status)

    def enter(
        self, mode: Mode, activity: Activity, game: Game, field: MineField | None = None
    ) -> None:
        """Show `game` on the board, under an activity and a mode.

        If that activity is on the board already, just change its mode and game. A new activity with
        a `field` first closes every mode above the player's own game.
        """
        if self._board.activity is activity and activity is not self.playing:
            field = field or self._board.field
            self._drop_overlays()
            self._layers.pop()
        else:
            self.offer(UserEvent.HIDE)
            self.interrupt()
            holders = [index for index, layer in enumerate(self._layers) if layer.field]
            self._drop_to(1 if field else holders[-1] + 1)
        self._layers.append(_Layer(mode, activity, field))
        if game is not self._display.scene.game:
            self._show(game, "")
        else:
            self._display.say("")

    def try_game(self, field: MineField) -> None:
        self.enter(Mode.TRYING, self.playing, field.game, field)
        self._show(field.game, self.invitation)
        if field.game.first_probe is not None:
            field.clock.start()

    def back_to_own(self) -> None:
        if not self.shows_own:
            self._uncover(1)

    # The effects that are the stage's own.

    def _begin(self, event: UserEvent, move: Move) -> bool:
        """Make the first probe that the board shows, if the player has begun. Return whether the
        event goes on: a tap that changes nothing starts no clock.
        """
        is_a_move = self.effect_of(event) is Effect.MOVE and event not in _STEPS
        if event is UserEvent.TYPED and move == Move(
            0, Kind.PROBE, self.field.game.start.first_patch or 0
        ):
            return True  # It is that very probe.
        if is_a_move and not self._display.scene.game.frozen().play(move).patches:
            return False
        if is_a_move or event in _WITH_HELP:
            self.field.play(Kind.PROBE, self.field.game.start.first_patch or 0)
        return True

    def _pause(self) -> None:
        self.interrupt()
        self._drop_overlays()
        self._display.scene.hide(_("Paused"))
        self.field.play(Kind.PAUSE)

    def _resume(self) -> None:
        self._drop_overlays()
        if self.field.game.first_probe is not None:
            self.field.clock.start()
        self._display.scene.hide("")
        self._say_if_live("")

    def _stop_picking(self) -> None:
        self._drop_overlays()
        self._display.say("")
        self._board.activity.show_card()

    def _leave(self) -> None:
        self._drop_overlays()
        self._uncover(len(self._layers) - 1)

    def _lay_over(self, mode: Mode) -> None:
        self._layers.append(_Layer(mode, self._board.activity))
        self._say_if_live(self.invitation)

    def _uncover(self, depth: int) -> None:
        """Close the modes above the lowest `depth` layers, and show the game beneath.

        That game is paused, so no time passes before the player is ready.
        """
        self.interrupt()
        self._drop_to(depth)
        self._show(self.field.game, "")
        self._board.activity.show_card()
        self.offer(UserEvent.HIDE)

    @property
    def _fields(self) -> list[MineField]:
        return [layer.field for layer in self._layers if layer.field is not None]

    @property
    def _board(self) -> _Layer:
        """The topmost layer that is not an overlay, such as a pause.

        Its game is the one on the board.
        """
        return next(each for each in reversed(self._layers) if not TABLE[each.mode].is_overlay)

    def _row(self, event: UserEvent) -> Transition | None:
        row = TABLE[self.mode].rows.get(event)
        is_passed = row is not None and row.effect is Effect.AS_BENEATH
        return TABLE[self._board.mode].rows.get(event) if is_passed else row

    def _drop_overlays(self) -> None:
        while TABLE[self.mode].is_overlay:
            self._layers.pop()

    def _drop_to(self, depth: int) -> None:
        while len(self._layers) > depth:
            if not TABLE[(layer := self._layers.pop()).mode].is_overlay:
                layer.activity.stop()
        self._display.show_card(None)

    def _show(self, game: Game, status: str) -> None:
        self._display.show_result(None)
        is_daily = self.played is not None and daily_of(game.start) is not None
        self._display.scene.show(game, is_daily=is_daily)
        self._display.say(status)
        for listener in self.on_shown:
            listener()

    def _say_if_live(self, status: str) -> None:
        if self._display.abilities.animates:  # Text play has nothing to click.
            self._display.say(status)
