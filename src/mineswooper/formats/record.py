"""`Record`, the contents of a file in any format (a game, a position or both), and helpers that
build its game.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from mineswooper.board.crop import Crop
from mineswooper.board.grid import Grid
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.deal.start import Start
from mineswooper.engine.rules import CLASSIC
from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.game.game import Game, Kind, Move
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop


@dataclass(frozen=True)
class Record:
    format: str
    game: Game | None
    """None for a position whose mines are not known."""
    view: Crop | None = None
    """The position that the file spells out, if it does."""
    ms: int | None = None
    """The game's clock. Only a file of moves has one."""
    remark: str = ""
    """How an unusual file was read, or that it holds more."""
    others: "tuple[Callable[[], Record], ...]" = ()
    """Each reads a further game of the same file."""

    @property
    def position(self) -> Position:
        return self.crop.position

    @property
    def crop(self) -> Crop:
        return self.view or Crop(self.playable().position)

    @property
    def player(self) -> str:
        return "" if self.game is None else self.game.player

    @property
    def layout(self) -> bytes | None:
        """The mines, unless they are unknown or were only made up to fit a position."""
        return None if self.game is None or self.game.start.invented else self.game.layout

    @property
    def mines(self) -> int | None:
        return self.position.mines if self.layout is None else self.layout.count(1)

    def playable(self) -> Game:
        if self.game is None:
            raise BadFile(
                _(
                    "it shows a position but not where the mines are; use 'mineswooper analyze' "
                    "on it"
                )
            )
        return self.game

    def dealt(self) -> tuple[Game, bytes]:
        game = self.playable()
        if game.layout is None:
            raise BadFile(_("its mines are not dealt yet"))
        if game.start.invented:
            raise BadFile(_("its mines were only made up to fit a position"))
        return game, game.layout

    def played(self) -> Game:
        if self.game is None or self.ms is None or self.game.first_probe is None:
            raise BadFile(
                _("it holds no moves; use 'mineswooper analyze' on a board or a position")
            )
        return self.game


def game_on(grid: Grid, layout: bytes, first_patch: int | None = None) -> Game:
    if first_patch is not None and layout[first_patch]:
        raise BadFile(_("its first cell is a mine"))
    return Game(Start(grid, CLASSIC, layout.count(1), layout=layout, first_patch=first_patch))


def play_untimed(game: Game, moves: Iterable[tuple[Kind, int]]) -> Game:
    for kind, patch in moves:
        check_stop()
        if game.status is Status.PLAYING:
            game.play(Move(0, kind, patch))
    return game


def game_showing(view: Position, layout: bytes, *, invented: bool = False) -> Game | None:
    """Return a game on `layout` that is played up to the position `view`, or None if the position's
    numbers do not match the layout.
    """
    import numpy as np

    grid, shown = view.grid, np.frombuffer(view.shown, np.uint8)
    mined, is_open = np.frombuffer(layout, np.uint8), shown < COVERED
    if (is_open & ((grid.count_neighbours(mined) != shown) | (mined == 1))).any():
        return None
    start = replace(
        game_on(grid, layout).start,
        retried=bool(is_open.any()),  # A head start sets no record.
        invented=invented,
        total_known=view.mines is not None or not invented,
    )
    game = Game(start)
    # Marks hold back each cascade that the position does not have, and are then taken off.
    beside_blank = grid.count_neighbours((shown == 0).view(np.uint8)) > 0
    guards = np.flatnonzero(beside_blank & (shown == COVERED)).tolist()
    marks = np.flatnonzero(shown == MARKED).tolist()
    probes = (patch for patch in np.flatnonzero(is_open).tolist() if game.is_covered(patch))
    for kind, patches in ((Kind.MARK, marks + guards), (Kind.PROBE, probes), (Kind.MARK, guards)):
        play_untimed(game, ((kind, patch) for patch in patches))
    if invented:
        game.take_as_setup()
    return game
