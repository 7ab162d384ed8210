"""`MineField`: a game with its clock.

It is both the application's MVC model and the public API for playing from Python.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from datetime import UTC, datetime
from typing import NamedTuple, Self

from mineswooper.board.grid import RowCol
from mineswooper.board.layouts import layout_rows
from mineswooper.board.position import Position
from mineswooper.deal.start import Start
from mineswooper.engine.rules import Rules
from mineswooper.engine.states import (
    CONTENT_BITS,
    COVER_BITS,
    MINE,
    Cover,
    Event,
    RuleAction,
    Status,
)
from mineswooper.game.game import Game, Kind, Move
from mineswooper.game.pace import Pace
from mineswooper.library.stopwatch import Stopwatch
from mineswooper.mvc import Model
from mineswooper.support.words import counted


class MatrixRow(NamedTuple):
    explored: bool
    mined: bool
    action: RuleAction


def matrix_rows(rules: Rules, states: bytearray, *, playing: bool) -> list[MatrixRow]:
    by_state = {
        state: MatrixRow(
            explored=state & COVER_BITS in (Cover.OPEN, Cover.SHOWN),
            mined=state & CONTENT_BITS == MINE,
            action=rules.action_for(Event.PROBE, state) if playing else RuleAction.NULL,
        )
        for state in set(states)
    }
    return [by_state[state] for state in states]


class PlayedMove(NamedTuple):
    kind: str
    patch: RowCol
    seconds: float


class MineField(Model):
    """A game of Minesweeper. Make one with `new`, `from_rows` or `mineswooper.load`."""

    def __init__(self, game: Game, ms: int = 0) -> None:
        super().__init__()
        self.game = game
        self.clock = Stopwatch(ms)
        self.touched: Sequence[int] = ()
        """The patches that the last move changed."""
        self.remark = ""
        """What to tell the player when this game is opened."""
        self.ghost: Pace | None = None
        """The pace of a friend who sent this board as a challenge."""
        self.is_own = not game.start.invented
        """Whether it is the player's game, and so one for their history."""
        self.wants_review = False
        """Whether it came as a link to its review."""

    @classmethod
    def new(
        cls,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        rules: str = "classic",
        deal: str = "random",
        seed: int | None = None,
        *,
        bbbv: str | int | Sequence[int] | None = None,
        level: str | None = None,
        code: str | None = None,
        shape: str = "square",
        wrap: bool = False,
    ) -> Self:
        """Start a new game.

        Any size or mine count that is omitted takes the rules' default: for classic, 10x10 with a
        tenth of the patches mined.
        """
        from mineswooper.deal.codes import start_given

        field = width, height, mines, rules, deal, seed
        return cls(Game(start_given(code, *field, bbbv=bbbv, level=level, shape=shape, wrap=wrap)))

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[str],
        rules: str = "classic",
        *,
        shape: str = "square",
        wrap: bool = False,
    ) -> Self:
        """Start a game with the mines given as rows of text: `*` for a mine and `.` for a safe
        patch.
        """
        return cls(Game(Start.from_rows(rows, rules, shape=shape, wrap=wrap)))

    @property
    def width(self) -> int:
        return self.game.grid.width

    @property
    def height(self) -> int:
        return self.game.grid.height

    @property
    def mines(self) -> int:
        return self.game.start.mines

    @property
    def remaining(self) -> int:
        """How many safe patches are still covered."""
        return self.game.matrix.remaining

    @property
    def status(self) -> Status:
        return self.game.status

    @property
    def seconds(self) -> float:
        """The time on the game's clock."""
        return self.clock.ms / 1000

    @property
    def position(self) -> Position:
        """What the player sees; after a loss, what they saw before the fatal move."""
        return self.game.position

    @property
    def start(self) -> RowCol | None:
        """The row and column to probe first, on a board dealt around a fixed first probe, or None
        on any other.
        """
        first = self.game.start.first_patch
        return None if first is None else self.game.grid.row_col(first)

    @property
    def moves(self) -> list[PlayedMove]:
        """The probes, marks and chords played so far, leaving out any that were undone."""
        game = self.game
        return [
            PlayedMove(str(move.kind), game.grid.row_col(move.patch), move.ms / 1000)
            for move in game.line[game.start.setup_moves :]
        ]

    @property
    def is_shared(self) -> bool:
        """Whether this game has fixed mines, no moves and no file, like a board from a link, a code
        or the daily.
        """
        return self.game.layout is not None and not self.game.log and self.file_name is None

    def is_continued_by(self, other: "MineField") -> bool:
        """Whether this is an unplayed shared board, and `other` is a game in progress with the same
        mines and rules.
        """
        ours, theirs = self.game.start, other.game.start
        is_same = (ours.grid, ours.rules, ours.layout) == (theirs.grid, theirs.rules, theirs.layout)
        return self.is_shared and is_same and other.game.in_progress

    def copy(self) -> Self:
        """Return an independent game, with the same mines and the same moves to undo."""
        twin = type(self)(self.game.frozen())
        twin.clock = copy(self.clock)
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def probe(self, row: int, col: int) -> int | None:
        """Open a patch. Return its number, -1 for a mine, or None if a mark guards it."""
        patch = self.game.grid.patch_at(row, col)
        self.play(Kind.PROBE, patch)
        state = self.game.matrix.states[patch]
        if state & COVER_BITS == Cover.MARKED:
            return None
        return -1 if state & CONTENT_BITS == MINE else state & CONTENT_BITS

    def mark(self, row: int, col: int) -> None:
        """Mark a covered patch, or take its mark off."""
        self.play(Kind.MARK, self.game.grid.patch_at(row, col))

    def chord(self, row: int, col: int) -> None:
        """Probe around an open number, if it has that many marks around it."""
        self.play(Kind.CHORD, self.game.grid.patch_at(row, col))

    def undo(self) -> bool:
        """Take back a move, even a fatal one. Return whether there was one."""
        if possible := self.game.can_undo:
            self.play(Kind.UNDO)
        return possible

    def redo(self) -> bool:
        """Make an undone move again. Return whether there was one."""
        if possible := self.game.can_redo:
            self.play(Kind.REDO)
        return possible

    def retry(self) -> Self:
        """Return a new game on the same board."""
        game = Game(self.game.again())
        for move in self.game.log[: game.start.setup_moves]:
            game.play(move)
        again = type(self)(game)
        again.ghost = self.ghost
        return again

    def rows(self) -> list[str] | None:
        """Return the mines as rows of text, `*` for a mine and `.` for a safe patch, or None until
        they are dealt.
        """
        layout = self.game.layout
        return None if layout is None else layout_rows(self.game.grid, layout)

    def matrix(self) -> list[MatrixRow]:
        """Return a `MatrixRow` for each patch: whether it is explored, whether it is mined, and
        which rule action a probe of it would run.
        """
        game = self.game
        return matrix_rows(
            game.start.rules, game.matrix.states, playing=game.status is Status.PLAYING
        )

    def play(self, kind: Kind, patch: int = -1) -> None:
        """Stamp a move with the time and play it."""
        ms = self.clock.ms
        self.touched = self.game.play(self.game.made_fair(Move(ms, kind, patch))).patches
        if self.game.played is None and self.game.first_probe is not None:
            self.game.played = datetime.now(UTC)
        if kind is Kind.PAUSE or self.status is not Status.PLAYING:
            self.clock.stop_at(ms)
        elif self.game.first_probe is not None and kind not in (Kind.ODDS, Kind.HELP):
            self.clock.start()
        if self.touched:
            self.changed()
        else:
            self.notify()

    def __repr__(self) -> str:
        return f"<MineField {self.game.grid.title}, {self.mines} mines, {self.status}>"

    def __str__(self) -> str:
        return str(self.position)

    def _repr_svg_(self) -> str:
        from mineswooper.pictures.svg import svg

        caption = f"{self.status.title()}, with {counted(self.remaining, 'safe cell')} covered"
        return svg(self.game.grid.sheet(self.position.shown, caption))
