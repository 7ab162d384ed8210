"""The option that automatically marks the mines that a single number proves."""

from collections.abc import Iterable

from mineswooper.engine.states import Event, Status
from mineswooper.game.game import Game, Kind, Move
from mineswooper.library.minefield import MineField

_MOST_PATCHES_LOOKED_AT = 20_000


class AutoMarks:
    """Marks obvious mines. Undo and redo treat those marks as part of the move before them."""

    def __init__(self, field: MineField) -> None:
        self.field = field
        self._made: set[Move] = set()

    def after_move(self) -> None:
        field = self.field
        if field.status is Status.PLAYING and field.game.start.rules.allows(Event.MARK):
            for patch in _obvious(field.game, field.touched[:_MOST_PATCHES_LOOKED_AT]):
                field.play(Kind.MARK, patch)
                self._made.add(field.game.log[-1])

    def undo(self) -> None:
        while self.field.game.last_done in self._made:
            self.field.play(Kind.UNDO)
        self.field.play(Kind.UNDO)

    def redo(self) -> None:
        self.field.play(Kind.REDO)
        while self.field.game.last_undone in self._made:
            self.field.play(Kind.REDO)


def _obvious(game: Game, touched: Iterable[int]) -> list[int]:
    """List the unmarked mines that a single number proves, among the numbers at or beside the
    `touched` patches.
    """
    matrix, neighbours = game.matrix, game.grid.neighbours
    found: set[int] = set()
    for clue in {near for patch in touched for near in (patch, *neighbours(patch))}:
        if matrix.is_open(clue) and matrix.content(clue):
            closed = [patch for patch in neighbours(clue) if not matrix.is_open(patch)]
            if len(closed) == matrix.content(clue):
                found.update(filter(game.is_covered, closed))
    return sorted(found)
