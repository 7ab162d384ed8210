"""The game's own commands."""

from collections.abc import Callable

from mineswooper.app.display import Display
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind
from mineswooper.mvc import Command
from mineswooper.support.words import counted


class MoveCommand(Command):
    """A probe, a mark, a chord, an undo or a redo."""

    def __init__(self, make: Callable[[Kind, int], None], kind: Kind, patch: int = -1) -> None:
        self._make, self._kind, self._patch = make, kind, patch

    def execute(self) -> None:
        self._make(self._kind, self._patch)


class RemainingCommand(Command):
    """Tells how many safe patches are still covered."""

    def __init__(self, display: Display) -> None:
        self._display = display

    def execute(self) -> None:
        game = self._display.scene.game
        if not game.start.total_known:
            raise IllegalMove("this position has no mine total, so that is not known")
        verb = "remains" if game.matrix.remaining == 1 else "remain"
        text = f"{counted(game.matrix.remaining, 'safe patch')} {verb}."
        self._display.prompts.inform("Remaining", text)
