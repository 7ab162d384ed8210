"""What any file holds, whatever its format."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mineswooper.deal.start import Start
from mineswooper.engine.rules import CLASSIC
from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.game import Game, Kind, Move
from mineswooper.grid import Grid
from mineswooper.position import COVERED, MARKED, Position


@dataclass(frozen=True)
class Record:
    format: str
    game: Game | None
    """None for a position whose mines are not known."""
    view: Position | None = None
    """The position that the file spells out, if it does."""
    ms: int | None = None
    """The game's clock. Only a file of moves has one."""

    @property
    def position(self) -> Position:
        return self.view or self.playable().position

    def playable(self) -> Game:
        if self.game is None:
            raise BadFile(
                "it shows a position but not where the mines are; use 'mineswooper analyze' on it"
            )
        return self.game

    def dealt(self) -> tuple[Game, bytes]:
        game = self.playable()
        if game.layout is None:
            raise BadFile("its mines are not dealt yet")
        return game, game.layout

    def played(self) -> Game:
        if self.game is None or self.ms is None or self.game.first_probe is None:
            raise BadFile("it holds no moves; use 'mineswooper analyze' on a board or a position")
        return self.game


def game_on(grid: Grid, layout: bytes, first_patch: int | None = None) -> Game:
    if first_patch is not None and layout[first_patch]:
        raise BadFile("its first patch is a mine")
    return Game(Start(grid, CLASSIC, layout.count(1), layout=layout, first_patch=first_patch))


def play_untimed(game: Game, moves: Iterable[tuple[Kind, int]]) -> Game:
    for kind, patch in moves:
        if game.status is Status.PLAYING:
            game.play(Move(0, kind, patch))
    return game


def game_showing(view: Position, layout: bytes) -> Game | None:
    """Bring a board to a position, or return None if its numbers are not that board's."""
    game = game_on(view.grid, layout)
    opened = [patch for patch, sign in enumerate(view.shown) if sign < COVERED]
    if any(game.matrix.content(patch) != view.shown[patch] for patch in opened):
        return None
    if opened:
        game = Game(replace(game.start, retried=True))  # A head start sets no record.
    marks = [(Kind.MARK, patch) for patch, sign in enumerate(view.shown) if sign == MARKED]
    probes = ((Kind.PROBE, patch) for patch in opened if game.is_covered(patch))
    return play_untimed(play_untimed(game, marks), probes)
