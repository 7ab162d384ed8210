"""One game: its start, its log of moves, and undo and redo."""

from copy import copy
from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.deal.chance import random_words
from mineswooper.deal.start import Deal, Start
from mineswooper.engine.matrix import Change, Matrix
from mineswooper.engine.states import CONTENT_BITS, COVER_BITS, Cover, Event, Status
from mineswooper.errors import GameOver, IllegalMove
from mineswooper.game.trace import Trace
from mineswooper.messages import _


class Kind(StrEnum):
    PROBE = auto()
    MARK = auto()
    CHORD = auto()
    UNDO = auto()
    REDO = auto()
    PAUSE = auto()
    ODDS = auto()
    HINT = auto()
    HELP = auto()
    """Autoplay, or an option that marks or dims patches."""


EVENTS = {Kind.PROBE: Event.PROBE, Kind.MARK: Event.MARK, Kind.CHORD: Event.CHORD}
ASSISTANCE = {Kind.UNDO, Kind.ODDS, Kind.HINT, Kind.HELP}


class Move(NamedTuple):
    """One entry of a game's log: a probe, mark or chord, or an action such as undo, pause or hint.

    The caller supplies the time, so `Game` reads no clock.
    """

    ms: int
    kind: Kind
    patch: int = -1
    redrawn: tuple[int, ...] = ()
    """In a fair game, the patches that gained or lost a mine just before this move."""


class _Step(NamedTuple):
    move: Move
    change: Change


def _seen(state: int) -> int:
    cover = state & COVER_BITS
    if cover == Cover.OPEN:
        return state & CONTENT_BITS
    return MARKED if cover == Cover.MARKED else COVERED


_SEEN = bytes(map(_seen, range(256)))


class Game:
    """One game: its start, the state of its field and its log of moves, with undo and redo.

    Every move goes through `play`. Loading a game uses it too, so playing and loading cannot
    disagree.
    """

    def __init__(self, start: Start) -> None:
        if start.layout is None and not start.rules.spares_first_probe:
            start = replace(start, layout=start.lay_mines(None))
        self.start = start
        self.grid = start.grid
        self.matrix = Matrix(start.grid, start.rules, start.mines)
        self.log: list[Move] = []
        """Everything that the player did. Entries are never removed: an undo is an entry too."""
        self.first_probe: Move | None = None
        """The probe that started the clock."""
        self.assisted = start.retried or start.bbbv is not None
        self.assistance: frozenset[Kind] = frozenset()
        """The kinds of help that the log shows."""
        self.player = ""
        """The name in a replay from another program."""
        self.played: datetime | None = None
        self.trace = Trace()
        self._done: list[_Step] = []
        self._undone: list[list[_Step]] = []
        self._undoable = 0
        self.layout = start.layout
        """Where the mines are now. Only a fair game moves them from where they started."""
        if start.layout is not None:
            self.matrix.lay(start.layout)

    @property
    def status(self) -> Status:
        return self.matrix.status

    @property
    def in_progress(self) -> bool:
        """Whether the player has begun, and not finished."""
        return self.status is Status.PLAYING and (self.can_undo or self.can_redo)

    @property
    def can_undo(self) -> bool:
        return self._undoable > 0

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def line(self) -> list[Move]:
        """The probes, marks and chords of the log, in order, without those that were undone."""
        return [step.move for step in self._done]

    @property
    def last_done(self) -> Move | None:
        """The move that undo would take back."""
        return next((step.move for step in reversed(self._done) if step.change.patches), None)

    @property
    def last_change(self) -> Change | None:
        """What `last_done` changed, in the order of its events."""
        return next((step.change for step in reversed(self._done) if step.change.patches), None)

    @property
    def last_undone(self) -> Move | None:
        """The move that redo would make again."""
        return self._undone[-1][0].move if self._undone else None

    @property
    def effective_line(self) -> list[Move]:
        """The probes, marks and chords that changed something and were not undone, in order."""
        return [step.move for step in self._done if step.change.patches]

    @property
    def position(self) -> Position:
        """What the player sees; after a loss, what they saw before the fatal move."""
        if self.status is Status.LOST:
            states = self.matrix.states_before(self._done[-1].change)
        else:
            states = bytes(self.matrix.states)
        start = self.start
        total = start.mines if start.total_known else None
        # Taking the first probe back leaves the mines where they are, so no promise holds.
        promise = "any" if self.first_probe and self._is_unopened else start.first_probe
        return Position(self.grid, states.translate(_SEEN), total, promise)

    @property
    def sure_start(self) -> int | None:
        """While nothing is open, the patch that the player has been told or shown is safe."""
        if self.first_probe is None or not self._is_unopened:
            return None if self.first_probe else self.start.first_patch
        return None if (self.layout or b"")[self.first_probe.patch] else self.first_probe.patch

    @property
    def _is_unopened(self) -> bool:
        return self.matrix.remaining == self.grid.area - self.start.mines

    def seen_within(self, rows: range, cols: range) -> bytes:
        """Return a rectangle of the position, in time proportional to the rectangle's area."""
        firsts = (row * self.grid.width for row in rows)
        lines = (self.matrix.states[first + cols.start : first + cols.stop] for first in firsts)
        return b"".join(lines).translate(_SEEN)

    def play(self, move: Move) -> Change:
        if move.kind in EVENTS:
            change = self._touch(move)
        elif move.kind is Kind.UNDO:
            change = self._undo()
        elif move.kind is Kind.REDO:
            change = self._redo()
        else:
            change = self.matrix.no_change()
        self.log.append(move)
        if len(self.log) == self.start.setup_moves:
            self._undoable = 0
        if move.kind in ASSISTANCE:
            self.assisted, self.assistance = True, self.assistance | {move.kind}
        return change

    def take_as_setup(self) -> None:
        """Treat the moves so far as setting up the starting position, so that they cannot be undone
        and are not judged.
        """
        self.start, self._undoable = replace(self.start, setup_moves=len(self.log)), 0

    def is_covered(self, patch: int) -> bool:
        return self.matrix.states[patch] & COVER_BITS == Cover.COVERED

    def would_deal(self, move: Move) -> bool:
        """Whether a move is the first probe, at which the mines are laid."""
        return (
            self.start.layout is None
            and move.kind is Kind.PROBE
            and self.matrix.responds(Event.PROBE, move.patch)
        )

    def deal(self, layout: bytes) -> None:
        self.start = replace(self.start, layout=layout)
        self._lay(layout)

    def made_fair(self, move: Move) -> Move:
        """Return `move`, with the mine changes (`redrawn`) that make it safe, if this is a fair
        game and the move is a forced guess that would hit a mine. Any other move is unchanged.
        """
        layout = self.layout
        if self.start.deal is not Deal.FAIR or layout is None or self.status is not Status.PLAYING:
            return move
        probed = self.would_probe(move)
        if not any(layout[patch] for patch in probed):
            return move
        from mineswooper.deal.fair import redraw

        seed = int(random_words(self.start.seed or 0, 1, self.grid.area + len(self._done))[0])
        return move._replace(redrawn=redraw(self.position, layout, probed, seed))

    def would_probe(self, move: Move) -> list[int]:
        """List the covered patches that a probe or a chord would open directly."""
        patches = [move.patch] if move.kind is Kind.PROBE else []
        if move.kind is Kind.CHORD and self.matrix.responds(Event.CHORD, move.patch):
            patches = self.matrix.chorded(move.patch)
        return [patch for patch in patches if self.matrix.responds(Event.PROBE, patch)]

    def frozen(self) -> "Game":
        """Return an independent copy, as for another thread to read while this game goes on."""
        twin = copy(self)
        twin.matrix, twin.log, twin._done = self.matrix.copy(), self.log[:], self._done[:]
        twin._undone, twin.trace = self._undone[:], self.trace.copy()
        return twin

    def __deepcopy__(self, _: object) -> "Game":
        return self.frozen()

    def again(self) -> Start:
        """Return a `Start` for playing the same board again from the beginning."""
        start = self.start
        if self.first_probe is None or start.invented:
            return start
        if start.first_probe != "any":
            start = replace(start, first_patch=self.first_probe.patch)
        return replace(start, retried=True)

    def _touch(self, move: Move) -> Change:
        event, rules = EVENTS[move.kind], self.start.rules
        if self.status is not Status.PLAYING:
            raise GameOver
        if not rules.allows(event):
            no_marks, no_chords = _("these rules have no flags"), _("these rules have no chords")
            raise IllegalMove(no_marks if move.kind is Kind.MARK else no_chords)
        if self.would_deal(move):
            self.deal(self.start.lay_mines(move.patch))
        if move.redrawn:
            self._check_redraw(move)
            self._flip(move.redrawn)
        change = self.matrix.run(event, move.patch)
        self._done.append(_Step(move, change))
        if change.patches:
            self._undoable += 1
            self._undone.clear()
            if event is Event.PROBE and self.first_probe is None:
                self.first_probe = move
        return change

    def _undo(self) -> Change:
        """Take back the last move that changed something, and the idle clicks after it."""
        if not self.can_undo:
            raise IllegalMove(_("there is nothing to undo"))
        idle: list[_Step] = []
        while not self._done[-1].change.patches:
            idle.append(self._done.pop())
        step = self._reverted(self._done.pop())
        self._undone.append([step, *reversed(idle)])
        self._undoable -= 1
        return step.change

    def _redo(self) -> Change:
        if not self.can_redo:
            raise IllegalMove(_("there is nothing to redo"))
        step, *idle = self._undone.pop()
        step = self._reverted(step)
        self._done += [step, *idle]
        self._undoable += 1
        return step.change

    def _reverted(self, step: _Step) -> _Step:
        self._flip(step.move.redrawn)
        return _Step(step.move, self.matrix.revert(step.change))

    def _check_redraw(self, move: Move) -> None:
        """Raise `IllegalMove` unless a move's relocation of mines is legal: it is a probe or a
        chord in a fair game, and changes no open number and not the total.

        The check is needed because a move may come from a file.
        """
        if self.start.deal is not Deal.FAIR or not self.would_probe(move):
            raise IllegalMove(_("only a guess in a fair game moves the mines"))
        before = self.position
        self._flip(move.redrawn)
        fits = self.position == before and (self.layout or b"").count(1) == self.start.mines
        self._flip(move.redrawn)
        if not fits:
            raise IllegalMove(_("its redraw does not fit the open numbers"))

    def _flip(self, patches: tuple[int, ...]) -> None:
        if patches and self.layout is not None:
            layout = bytearray(self.layout)
            for patch in patches:
                layout[patch] ^= 1
            self._lay(bytes(layout))

    def _lay(self, layout: bytes) -> None:
        self.layout = layout
        self.matrix.lay(layout)


def at_start(game: Game) -> Game:
    """Return a game as it stood before the player's first move."""
    start = Game(game.start)
    for move in game.log[: game.start.setup_moves]:
        start.play(move)
    return start
