"""The game's own commands."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mineswooper.errors import IllegalMove
from mineswooper.game import Kind
from mineswooper.mvc import Command
from mineswooper.words import counted

if TYPE_CHECKING:
    from mineswooper.app.panel import MineFieldPanel


@dataclass(frozen=True)
class MoveCommand(Command):
    """A probe, a mark, a chord, an undo or a redo."""

    panel: MineFieldPanel
    kind: Kind
    patch: int = -1

    def execute(self) -> None:
        self.panel.make_move(self.kind, self.patch)


@dataclass(frozen=True)
class RemainingCommand(Command):
    """Tells how many safe patches are still covered."""

    panel: MineFieldPanel

    def execute(self) -> None:
        if not self.panel.scene.game.start.total_known:
            raise IllegalMove("this position has no mine total, so that is not known")
        remaining = self.panel.scene.game.matrix.remaining
        verb = "remains" if remaining == 1 else "remain"
        self.panel.dialogs.inform("Remaining", f"{counted(remaining, 'safe patch')} {verb}.")
