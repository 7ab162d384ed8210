"""Recording the pointer and its buttons in a game that is being played."""

from collections.abc import Iterator
from contextlib import contextmanager

from mineswooper.app.modes import Effect, UserEvent
from mineswooper.app.stage import Stage
from mineswooper.game.gestures import Button
from mineswooper.game.trace import Mouse

_EVENTS = {
    Button.LEFT: (Mouse.LR, Mouse.LC),
    Button.RIGHT: (Mouse.RR, Mouse.RC),
    Button.MIDDLE: (Mouse.MR, Mouse.MC),
}


class Tracer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._spot: tuple[float, float] | None = None

    def aim(self, x: float, y: float) -> None:
        self._spot, field = (x, y), self._stage.field
        if field.clock.running and self._stage.played is field:
            field.game.trace.add(field.clock.ms, Mouse.MV, x, y)

    @contextmanager
    def button(self, button: Button, *, down: bool) -> Iterator[None]:
        """Record a mouse button's press or release in the game's pointer trace.

        Any move made inside the `with` block gets the same time.
        """
        field = self._stage.field
        is_a_move = self._stage.effect_of(UserEvent.TAP) is Effect.MOVE and self._stage.in_play
        if self._spot is None or not is_a_move:
            yield
            return
        with field.clock.held() as ms:
            field.game.trace.add(ms, _EVENTS[button][down], *self._spot)
            yield
