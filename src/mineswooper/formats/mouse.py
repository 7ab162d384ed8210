"""Converts between the mouse events in other programs' replays and our moves, using our own
`Gestures` and engine.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.engine.states import Event, Status
from mineswooper.errors import BadFile
from mineswooper.formats.record import Record, game_on
from mineswooper.formats.videos.video import Events, as_events
from mineswooper.game.game import Game, Kind, Move
from mineswooper.game.gestures import Button, Click, Gestures
from mineswooper.game.trace import MOST_EVENTS, USUAL_PIXELS, Mouse, Trace
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop

MOST_CLICKS = 500_000

_PRESSES: dict[int, Button] = {
    Mouse.LC: Button.LEFT,
    Mouse.SC: Button.LEFT,
    Mouse.RC: Button.RIGHT,
    Mouse.MC: Button.MIDDLE,
}
_RELEASES: dict[int, Button] = {
    Mouse.LR: Button.LEFT,
    Mouse.RR: Button.RIGHT,
    Mouse.MR: Button.MIDDLE,
}
_TOGGLES: dict[int, Button] = {Mouse.L: Button.LEFT, Mouse.R: Button.RIGHT, Mouse.M: Button.MIDDLE}
_WRITTEN = {
    Kind.PROBE: (Mouse.LC, Mouse.LR),
    Kind.MARK: (Mouse.RC, Mouse.RR),
    Kind.CHORD: (Mouse.MC, Mouse.MR),
}


class Habits(NamedTuple):
    """The settings of the program that made a replay."""

    question_marks: bool = False
    left_click_chords: bool = False


class Spelt(NamedTuple):
    """A game as mouse events, chosen so that every replay viewer reaches the same result."""

    events: Events
    pixels: int
    ms: int
    habits: Habits


def replay(
    grid: Grid, layout: bytes, events: Events, pixels: int, habits: Habits
) -> tuple[Game, int]:
    """Play mouse events on a board.

    Return the resulting game, and its duration in milliseconds from the first probe.
    """
    clicks = events[events[:, 1] != Mouse.MV]
    if len(clicks) > 2 * MOST_CLICKS:
        raise BadFile(_("it has over {most:,} clicks", most=MOST_CLICKS))
    if pixels < 1:
        raise BadFile(_("its cells have no size"))
    cols, rows = clicks[:, 2:].T // pixels
    on_board = (rows >= 0) & (rows < grid.height) & (cols >= 0) & (cols < grid.width)
    patches = np.where(on_board, rows * grid.width + cols, -1)
    hand = _Hand(game := game_on(grid, layout), habits)
    for ms, kind, patch in np.column_stack([clicks[:, :2], patches]).tolist():
        check_stop()
        if game.matrix.status is not Status.PLAYING:
            break
        hand.follow(ms, kind, None if patch < 0 else patch)
    if game.first_probe is not None and not layout[game.first_probe.patch]:
        game.start = replace(game.start, first_patch=game.first_probe.patch)
    if len(events) <= MOST_EVENTS and pixels < 2**16:
        game.trace = Trace(pixels, events - as_events([(hand.zero, 0, 0, 0)]))
    return game, hand.ms


def spelt(
    record: Record, name: str, most: int, kinds: Collection[Mouse], habits: Sequence[Habits]
) -> Spelt:
    """Convert a game to mouse events for the replay format `name`, which holds at most `most`
    clicks.

    The recorded events are kept if they use only the format's `kinds`, and replay to the same moves
    under one of its `habits`. Otherwise, as after an undo or a keyboard move, clicks are generated
    from the moves that were not undone.
    """
    game = record.played()
    if not game.start.rules.allows(Event.SPREAD):
        raise BadFile(_("{name} holds only games under the classic rules", name=name))
    line = game.line
    first = next((i for i, move in enumerate(line) if move.kind is Kind.PROBE), len(line))
    zero = line[first].ms if first < len(line) else 0
    # Other readers refuse a chord before the first probe, where it can do nothing.
    line = [move for move in line[:first] if move.kind is not Kind.CHORD] + line[first:]
    if len(line) > most:
        raise BadFile(
            _(
                "{name} holds at most {most:,} clicks, and this game has {number:,}",
                name=name,
                most=most,
                number=len(line),
            )
        )
    events, pixels = game.trace.events, game.trace.pixels
    if Mouse.PF not in kinds:
        events = events.repeat(1 + (events[:, 1] == Mouse.PF), 0)
        events[events[:, 1] == Mouse.PF, 1] = np.resize(
            _WRITTEN[Kind.MARK], np.sum(events[:, 1] == Mouse.PF)
        )
    if len(events) and np.isin(events[:, 1], list(kinds)).all():
        for each in habits:
            again, ms = replay(game.grid, record.dealt()[1], events, pixels, each)
            if again.line == game.line:
                return Spelt(events, pixels, ms, each)
    pixels = pixels if len(events) else USUAL_PIXELS
    made = _with_clicks(events, line, game.grid, pixels)
    made[:, 0] = (made[:, 0] - zero).clip(0)
    return Spelt(made, pixels, int(made[-1, 0]) if len(made) else 0, Habits())


def _with_clicks(events: Events, line: list[Move], grid: Grid, pixels: int) -> Events:
    """Return the recorded pointer movement, with a press and a release added for each move of
    `line`. A click is at the pointer's position if that is on the move's patch, and otherwise at
    the patch's centre.
    """
    moves = events[(events[:, 0] > 0) & (events[:, 0] <= (line[-1].ms if line else 0))]
    moves = moves[np.argsort(moves[:, 0], kind="stable")]
    moves[:, 1] = Mouse.MV
    latest = np.searchsorted(moves[:, 0], [move.ms for move in line], "right").tolist()
    clicks = []
    for move, index in zip(line, latest, strict=True):
        row, col = grid.row_col(move.patch)
        x, y = moves[index - 1, 2:].tolist() if index else (-1, -1)
        if (y // pixels, x // pixels) != (row, col):
            x, y = (each * pixels + pixels // 2 for each in (col, row))
        clicks += [(move.ms, int(kind), x, y) for kind in _WRITTEN[move.kind]]
    every = np.concatenate([moves, as_events(clicks)])
    return np.asarray(every[np.argsort(every[:, 0], kind="stable")])


class _Hand:
    def __init__(self, game: Game, habits: Habits) -> None:
        self.game = game
        self.ms = self.zero = 0
        self._habits = habits
        self._gestures = Gestures()
        self._questioned: set[int] = set()

    def follow(self, ms: int, kind: int, patch: int | None) -> None:
        if self.game.first_probe is None:
            self.zero = ms
        self.ms = max(self.ms, ms - self.zero)
        if kind == Mouse.MT:
            self._habits = self._habits._replace(question_marks=not self._habits.question_marks)
        elif kind == Mouse.PF:
            if patch is not None:
                self.game.play(Move(self.ms, Kind.MARK, patch))
        elif click := self._click(kind, patch):
            self._make(click)

    def _click(self, kind: int, patch: int | None) -> Click | None:
        held = self._gestures.held
        if kind == Mouse.CC:
            kind = Mouse.LC if Button.RIGHT in held else Mouse.RC
        button = _PRESSES.get(kind) or _RELEASES.get(kind) or _TOGGLES[kind]
        if kind in _RELEASES or (kind in _TOGGLES and button in held):
            if self.game.first_probe is None and button is Button.LEFT and not held:
                self._gestures.press(button, patch, markable=False)  # Some begin at the release.
            return self._gestures.release(button, patch)
        markable = patch is not None and self.game.matrix.responds(Event.MARK, patch)
        instead = Kind.CHORD if kind == Mouse.SC else None
        return self._gestures.press(button, patch, markable=markable, instead=instead)

    def _make(self, click: Click) -> None:
        kind, patch = click
        matrix = self.game.matrix
        if kind is Kind.MARK and patch in self._questioned:
            self._questioned.remove(patch)  # To us, a question mark is a covered patch.
            return
        marked = matrix.responds(Event.MARK, patch) and not matrix.responds(Event.PROBE, patch)
        if kind is Kind.MARK and marked and self._habits.question_marks:
            self._questioned.add(patch)
        if (
            kind is Kind.PROBE
            and self._habits.left_click_chords
            and matrix.responds(Event.CHORD, patch)
        ):
            kind = Kind.CHORD
        self.game.play(Move(self.ms, kind, patch))
