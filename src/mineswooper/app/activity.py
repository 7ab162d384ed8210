"""The base class for what the board is being used for: a game, a replay, a puzzle or a position to
ask about.
"""

from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind
from mineswooper.messages import _


class Activity:
    """The base class for the code that handles the player's input in a mode, such as playing or
    watching a replay.

    A subclass overrides one method for each `Effect` that its modes have in `modes.TABLE`. Undo and
    redo pass no patch.
    """

    @property
    def ms(self) -> int:
        """The time to show on the timer, in milliseconds."""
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
        raise IllegalMove(_("there is no more to show here"))

    def can(self, kind: Kind) -> bool:
        """Whether there is a step to undo or to redo, whichever `kind` names."""
        return True

    def note_help(self, kind: Kind) -> None:
        """Record that the player was given help of this kind, such as a hint or the odds."""

    def show_card(self) -> None:
        """Show the activity's card again, after an explanation or another mode has replaced it."""

    def stop(self) -> None:
        """Clean up, because the activity is being closed."""
