"""What stands behind a mode: a game, a replay, a puzzle or a position."""

from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind


class Activity:
    """It overrides the effects that the table gives its modes. Undo and redo have no patch."""

    @property
    def ms(self) -> int:
        """What the timer shows."""
        return 0

    def move(self, kind: Kind, patch: int) -> None:
        raise NotImplementedError

    def answer(self, kind: Kind, patch: int) -> None:
        raise NotImplementedError

    def correct(self, kind: Kind, patch: int) -> None:
        raise NotImplementedError

    def try_deal(self, kind: Kind, patch: int) -> None:
        raise NotImplementedError

    def explain(self, patch: int) -> None:
        raise NotImplementedError

    def step(self, kind: Kind) -> None:
        raise NotImplementedError

    def invite(self) -> None:
        """Show a card that asks for a patch, and that can be closed."""
        raise NotImplementedError

    def hint(self) -> None:
        raise IllegalMove("there is no more to show here")

    def can(self, kind: Kind) -> bool:
        """Whether there is anything to undo, or to redo."""
        return True

    def note_help(self, kind: Kind) -> None:
        """The player has been shown the odds, or the like."""

    def show_card(self) -> None:
        """Put its own card back, after an explanation or another mode."""

    def stop(self) -> None:
        """It is leaving the stage."""
