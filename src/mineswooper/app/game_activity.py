"""The activity for playing a game: the player's own, or a trial from a replay or a position."""

from mineswooper.app.activity import Activity
from mineswooper.app.names import daily_of
from mineswooper.app.play.moves import Moves
from mineswooper.app.stage import Stage
from mineswooper.app.tutor.hints import Hints
from mineswooper.errors import IllegalMove
from mineswooper.game.game import Kind
from mineswooper.messages import _


class Playing(Activity):
    def __init__(self, stage: Stage, moves: Moves, hints: Hints) -> None:
        self._stage, self._moves, self._hints = stage, moves, hints

    @property
    def ms(self) -> int:
        return self._stage.field.clock.ms

    def move(self, kind: Kind, patch: int) -> None:
        if kind is Kind.UNDO and not self.can(kind):
            raise IllegalMove(_("there is nothing to undo"))
        self._moves.make(kind, patch)

    def explain(self, patch: int) -> None:
        self._hints.explain(patch)

    def invite(self) -> None:
        self._hints.invite()

    def hint(self) -> None:
        self._hints.hint()

    def can(self, kind: Kind) -> bool:
        game = self._stage.field.game
        if kind is Kind.UNDO and game.last_done is game.first_probe and daily_of(game.start):
            return False  # The player did not make that move.
        return game.can_undo if kind is Kind.UNDO else game.can_redo

    def note_help(self, kind: Kind) -> None:
        """Log in the game that the player had this kind of help, if the game is in play and that is
        not logged yet.
        """
        field = self._stage.field
        if self._stage.in_play and kind not in field.game.assistance:
            field.play(kind)

    def show_card(self) -> None:
        self._hints.put_away()
