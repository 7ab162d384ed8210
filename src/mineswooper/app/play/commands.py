"""The `Command` classes for making a move and for telling how many safe patches remain."""

from mineswooper.app.display import Display
from mineswooper.app.modes import UserEvent
from mineswooper.app.stage import Stage
from mineswooper.board.position import COVERED, MARKED
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind
from mineswooper.messages import _, ngettext
from mineswooper.mvc import Command


class MoveCommand(Command):
    """Sends a probe, a mark or a chord to the current mode, which decides what it does."""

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
            raise IllegalMove(_("this position has no mine total, so that is not known"))
        covered = position.shown.count(COVERED) + position.shown.count(MARKED)
        remaining = covered - position.mines
        text = ngettext("{count} safe cell remains.", "{count} safe cells remain.", remaining)
        if game.start.rules.has_pearces_words:
            text = ngettext(
                "{count} safe patch remains.", "{count} safe patches remain.", remaining
            )
        self._display.prompts.inform(_("Remaining"), text)
