"""The game's own commands."""

from mineswooper.app.display import Display
from mineswooper.app.modes import UserEvent
from mineswooper.app.stage import Stage
from mineswooper.board.position import COVERED, MARKED
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind
from mineswooper.mvc import Command
from mineswooper.support.words import counted


class MoveCommand(Command):
    """A probe, a mark or a chord. The mode decides what it does."""

    def __init__(self, stage: Stage, kind: Kind, patch: int) -> None:
        self._stage, self._kind, self._patch = stage, kind, patch

    def execute(self) -> None:
        event = UserEvent.MARK if self._kind is Kind.MARK else UserEvent.TAP
        self._stage.send(event, self._kind, self._patch)


class RemainingCommand(Command):
    """Tells how many safe patches are still covered."""

    def __init__(self, display: Display) -> None:
        self._display = display

    def execute(self) -> None:
        game, sketch = self._display.scene.game, self._display.scene.sketch
        if (position := sketch or game.position).mines is None:
            raise IllegalMove("this position has no mine total, so that is not known")
        covered = position.shown.count(COVERED) + position.shown.count(MARKED)
        remaining = covered - position.mines
        text = f"{counted(remaining, 'safe patch')} {'remains' if remaining == 1 else 'remain'}."
        self._display.prompts.inform("Remaining", text)
