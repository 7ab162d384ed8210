"""Other programs' mouse events, to and from our moves, through our own gestures and engine."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mineswooper.board.grid import Grid
from mineswooper.engine.states import Event, Status
from mineswooper.errors import BadFile
from mineswooper.formats.record import Record, game_on
from mineswooper.game.game import Game, Kind, Move
from mineswooper.game.gestures import Button, Click, Gestures
from mineswooper.support.stopping import check_stop

MOST_EVENTS = 1_000_000
WRITTEN_PIXELS = 16

_BUTTONS = {"l": Button.LEFT, "s": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE}
_WRITTEN = {Kind.PROBE: ("lc", "lr"), Kind.MARK: ("rc", "rr"), Kind.CHORD: ("mc", "mr")}


class MouseEvent(NamedTuple):
    ms: int
    kind: str
    x: int
    y: int


class Habits(NamedTuple):
    """The settings of the program that made a replay."""

    question_marks: bool = False
    left_click_chords: bool = False


def replay(
    grid: Grid, layout: bytes, events: Sequence[MouseEvent], pixels: int, habits: Habits
) -> tuple[Game, int]:
    """Return the game that the events play, and its time from the first probe."""
    if len(events) > MOST_EVENTS:
        raise BadFile(f"it has over {MOST_EVENTS // 2:,} clicks")
    if pixels < 1:
        raise BadFile("its patches have no size")
    hand = _Hand(game_on(grid, layout), habits)
    for event in events:
        check_stop()
        if hand.game.status is not Status.PLAYING:
            break
        row, col = event.y // pixels, event.x // pixels
        on_board = 0 <= row < grid.height and 0 <= col < grid.width
        hand.follow(event, row * grid.width + col if on_board else None)
    game = hand.game
    if game.first_probe is not None and not layout[game.first_probe.patch]:
        game.start = replace(game.start, first_patch=game.first_probe.patch)
    return game, hand.ms


def events_of(record: Record, name: str, most: int) -> list[MouseEvent]:
    """Spell the moves that stand as clicks, timed from the first probe."""
    game = record.played()
    if not game.start.rules.allows(Event.SPREAD):
        raise BadFile(f"{name} cannot hold a game under the {game.start.rules.name} rules")
    line = game.line
    first = next((i for i, move in enumerate(line) if move.kind is Kind.PROBE), len(line))
    zero = line[first].ms if first < len(line) else 0
    # Other readers refuse a chord before the first probe, where it can do nothing.
    line = [move for move in line[:first] if move.kind is not Kind.CHORD] + line[first:]
    if 2 * len(line) > most:
        raise BadFile(f"{name} holds at most {most // 2:,} clicks, and this game has {len(line):,}")
    events = []
    for move in line:
        row, col = game.grid.row_col(move.patch)
        x, y = (index * WRITTEN_PIXELS + WRITTEN_PIXELS // 2 for index in (col, row))
        events += [MouseEvent(max(move.ms - zero, 0), kind, x, y) for kind in _WRITTEN[move.kind]]
    return events


class _Hand:
    def __init__(self, game: Game, habits: Habits) -> None:
        self.game = game
        self.ms = 0
        self._habits = habits
        self._gestures = Gestures()
        self._zero = 0
        self._questioned: set[int] = set()

    def follow(self, event: MouseEvent, patch: int | None) -> None:
        if self.game.first_probe is None:
            self._zero = event.ms
        self.ms = max(self.ms, event.ms - self._zero)
        if event.kind == "mt":
            self._habits = self._habits._replace(question_marks=not self._habits.question_marks)
        elif event.kind == "pf" and patch is not None:
            self.game.play(Move(self.ms, Kind.MARK, patch))
        elif click := self._click(event.kind, patch):
            self._make(click)

    def _click(self, kind: str, patch: int | None) -> Click | None:
        held = self._gestures.held
        if kind == "cc":  # The second button of a chord, whichever it is.
            kind = "lc" if Button.RIGHT in held else "rc"
        if (button := _BUTTONS.get(kind[0])) is None:
            return None
        if kind[1:] == "r" or (len(kind) == 1 and button in held):
            if self.game.first_probe is None and button is Button.LEFT and not held:
                self._gestures.press(button, patch, markable=False)  # Some begin at the release.
            return self._gestures.release(button, patch)
        markable = patch is not None and self.game.matrix.responds(Event.MARK, patch)
        instead = Kind.CHORD if kind == "sc" else None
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
