"""What stands behind a mode: a game, a replay, a puzzle or a position."""

from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind


class Activity:
    """The code behind a mode.

    A subclass overrides the method for each effect that its modes have in the table. Undo and redo
    pass no patch.
    """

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
        """Show the activity's card again, after an explanation or another mode has replaced it."""

    def stop(self) -> None:
        """Clean up, because the activity is being closed."""
