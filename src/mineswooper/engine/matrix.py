"""The state machine of one field: each patch's state, the queue of events, and the actions that the
rule table names.
"""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mineswooper.board.grid import Grid
from mineswooper.engine.rules import Row, Rules
from mineswooper.engine.states import (
    CONTENT_BITS,
    COVER_BITS,
    MINE,
    Cover,
    Event,
    RuleAction,
    Status,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Patches: TypeAlias = "list[int] | NDArray[np.intp]"
Shares: TypeAlias = Iterable[tuple[int, Patches]]

# Below this many patches, a call into NumPy costs more than a Python loop. An ordinary move and
# each step of a winding cascade stay below it; a broad cascade and the end of a game do not.
_FEW = 256


class Tally(NamedTuple):
    status: Status
    remaining: int
    marks: int


class Change(NamedTuple):
    """What a move changed: the patches, their old states, and the earlier status and counts.

    It drives repainting, and `Matrix.revert` undoes it.
    """

    patches: array[int]
    old_states: bytearray
    before: Tally


class Matrix:
    """Runs a rule table over a field. No code here depends on which rule set the table is."""

    def __init__(self, grid: Grid, rules: Rules, mines: int) -> None:
        self.grid = grid
        self.rules = rules
        self.states = bytearray(grid.area)
        self.status = Status.PLAYING
        self.remaining = grid.area - mines
        self.marks = 0
        self._queue: deque[tuple[Event, Patches]] = deque()
        self._change = self.no_change()
        actions: dict[RuleAction, Callable[[Row, Patches], None]] = {
            RuleAction.PROD: self._prod,
            RuleAction.BANG: self._bang,
            RuleAction.SHOW: self._show,
            RuleAction.MARK: self._mark,
            RuleAction.UNMARK: self._unmark,
            RuleAction.CHORD: self._chord,
        }
        self._steps = {n: (actions[row.action], row) for n, row in enumerate(rules.rows, 1)}
        self._next_cover = bytes([0, *(row.next_cover for row in rules.rows)])

    def copy(self) -> Matrix:
        twin = Matrix(self.grid, self.rules, 0)
        twin.states[:] = self.states
        twin.status, twin.remaining, twin.marks = self.status, self.remaining, self.marks
        return twin

    def lay(self, layout: bytes) -> None:
        """Set each patch's hidden content, a mine or a number, from `layout`, which has one byte
        per patch: 1 for a mine.
        """
        import numpy as np

        mined = np.frombuffer(layout, np.uint8)
        contents = self.grid.count_neighbours(mined)
        contents[mined == 1] = MINE
        states = self._state_array()
        states[:] = states & COVER_BITS | contents

    def responds(self, event: Event, patch: int) -> bool:
        return self.rules.action_for(event, self.states[patch]) is not RuleAction.NULL

    def content(self, patch: int) -> int:
        """Return a patch's number, or `MINE`."""
        return self.states[patch] & CONTENT_BITS

    def is_open(self, patch: int) -> bool:
        return self.states[patch] & COVER_BITS == Cover.OPEN

    def chorded(self, patch: int) -> list[int]:
        """List the patches that a chord here reaches: none unless the marks match the number."""
        around = self.grid.neighbours(patch)
        marks = sum(self.states[near] & COVER_BITS == Cover.MARKED for near in around)
        return around if marks == self.content(patch) else []

    def run(self, event: Event, patch: int) -> Change:
        """Apply a player's event to a patch, and then every event that follows from it.

        Return what changed.
        """
        change = self._change = self.no_change()
        queue, steps = self._queue, self._steps
        queue.append((event, [patch]))
        while queue:
            event, patches = queue.popleft()
            advance = self._advance_few if len(patches) < _FEW else self._advance_many
            for number, share in advance(self.rules.lookup[event], patches):
                action, row = steps[number]
                action(row, share)
            if not queue and self.remaining == 0 and self.status is Status.PLAYING:
                self._end(Status.WON, Event.WON)
        return change

    def revert(self, change: Change) -> Change:
        """Undo a change. Return the change that redoes it."""
        import numpy as np

        states, patches = self._state_array(), np.asarray(change.patches)
        reverse = Change(change.patches, bytearray(states[patches]), self._tally())
        states[patches] = self._restored(change)
        self.status, self.remaining, self.marks = change.before
        return reverse

    def states_before(self, change: Change) -> bytes:
        import numpy as np

        states = self._state_array().copy()
        states[np.asarray(change.patches)] = self._restored(change)
        return states.tobytes()

    def no_change(self) -> Change:
        return Change(array("i"), bytearray(), self._tally())

    # The actions. Each gets the patches that have just taken its row's next cover.

    def _prod(self, row: Row, patches: Patches) -> None:
        self.remaining -= len(patches)
        if row.cover is Cover.MARKED:
            self._unmark(row, patches)
        if row.posts is not None:
            self._post_around(row.posts, patches)

    def _bang(self, row: Row, patches: Patches) -> None:
        self._end(Status.LOST, Event.LOST)

    def _show(self, row: Row, patches: Patches) -> None:
        """The `show` action. The table's next state does all the work."""

    def _mark(self, row: Row, patches: Patches) -> None:
        self.marks += len(patches)

    def _unmark(self, row: Row, patches: Patches) -> None:
        self.marks -= len(patches)

    def _chord(self, row: Row, patches: Patches) -> None:
        for patch in patches:
            if row.posts is not None:
                self._queue.append((row.posts, self.chorded(patch)))

    def _end(self, status: Status, event: Event) -> None:
        import numpy as np

        self.status = status
        self._queue.append((event, np.arange(self.grid.area)))

    def _post_around(self, event: Event, patches: Patches) -> None:
        around: Patches
        if len(patches) * 8 < _FEW:
            around = []
            for patch in patches:
                around += self.grid.neighbours(int(patch))
        else:
            import numpy as np

            around = self.grid.neighbours_of_all(np.asarray(patches))
        self._queue.append((event, around))

    # Both ways to advance give each patch its next state, and share the patches out by row.

    def _advance_few(self, lookup: bytes, patches: Patches) -> Shares:
        states, next_cover = self.states, self._next_cover
        touched, old_states, _ = self._change
        shares: dict[int, list[int]] = {}
        for patch in patches if isinstance(patches, list) else patches.tolist():
            state = states[patch]
            if number := lookup[state]:
                shares.setdefault(number, []).append(patch)
                next_state = next_cover[number] | state & CONTENT_BITS
                if next_state != state:
                    states[patch] = next_state
                    touched.append(patch)
                    old_states.append(state)
        return shares.items()

    def _advance_many(self, lookup: bytes, patches: Patches) -> Shares:
        import numpy as np

        states, numbers_of = self._state_array(), np.frombuffer(lookup, np.uint8)
        live = np.sort(np.asarray(patches)[numbers_of[states[patches]] != 0])
        live = live[np.diff(live, prepend=-1) != 0]
        old = states[live]
        numbers = numbers_of[old]
        states[live] = np.frombuffer(self._next_cover, np.uint8)[numbers] | old & CONTENT_BITS
        self._change.patches.frombytes(live.astype(np.intc).tobytes())
        self._change.old_states.extend(old.tobytes())
        return [(n, live[numbers == n]) for n in np.flatnonzero(np.bincount(numbers)).tolist()]

    def _restored(self, change: Change) -> NDArray[np.uint8]:
        """For an undo, return the states that a move's patches had before it.

        Only whether each was covered or marked goes back. What lies under it stays as it is now,
        because the mines may have been dealt since.
        """
        import numpy as np

        contents: NDArray[np.uint8] = self._state_array()[np.asarray(change.patches)] & CONTENT_BITS
        return np.frombuffer(change.old_states, np.uint8) & np.uint8(COVER_BITS) | contents

    def _state_array(self) -> NDArray[np.uint8]:
        import numpy as np

        return np.frombuffer(self.states, np.uint8)

    def _tally(self) -> Tally:
        return Tally(self.status, self.remaining, self.marks)
