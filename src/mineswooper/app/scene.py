"""All that a front end draws on the board."""

from collections.abc import Callable, Mapping, Sequence

from mineswooper.app.note import Highlight
from mineswooper.engine.states import Face, Status
from mineswooper.game import Game

Repaint = Callable[[Sequence[int] | None], None]

FADED = 20
"""Added to the face of a number that is finished, where the player wants those dimmed."""

_COVERED = int(Face.COVERED)
_HIDDEN = bytes([_COVERED]) * 256


class Scene:
    """A game as it looks now. Whatever changes it has the board repaint just those patches."""

    def __init__(self, game: Game, repaint: Repaint) -> None:
        self.game = game
        self.repaint = repaint
        self.cross_marks = self.dim_finished = False
        self.veil: str | None = None
        """What to say in place of the board, as in a pause."""
        self.pressed: frozenset[int] = frozenset()
        self.odds: bytes | None = None
        """A code a patch, which is drawn in place of a covered face."""
        self.highlights: Mapping[int, Highlight] = {}
        self.cursor = 0
        self.cursor_shown = False

    @property
    def mines_left(self) -> int | None:
        """The mine counter: mines less marks, right or wrong. None where there is no total."""
        if not self.game.start.total_known:
            return None
        return (
            0 if self.game.status is Status.WON else self.game.start.mines - self.game.matrix.marks
        )

    @property
    def counter(self) -> str:
        return "?" if self.mines_left is None else str(self.mines_left)

    @property
    def start_patch(self) -> int | None:
        """Where to begin, on a board that was dealt around a first probe."""
        return self.game.start.first_patch if self.game.first_probe is None else None

    def faces(self, patches: slice) -> bytes:
        table = _HIDDEN if self.veil else self.game.start.rules.faces
        faces = bytes(self.game.matrix.states[patches]).translate(table)
        if self.dim_finished:
            each = zip(range(self.game.grid.area)[patches], faces, strict=True)
            faces = bytes(
                face + FADED * (0 < face < 9 and self._is_finished(p)) for p, face in each
            )
        if self.odds is not None and not self.veil:
            pairs = zip(faces, self.odds[patches], strict=True)
            faces = bytes(code if code and face == _COVERED else face for face, code in pairs)
        return faces.replace(bytes([Face.FLAG]), bytes([Face.CROSS])) if self.cross_marks else faces

    def face(self, patch: int) -> int:
        return self.faces(slice(patch, patch + 1))[0]

    def moved(self, patches: Sequence[int]) -> None:
        """Repaint what a move changed. It may also have finished the numbers around."""
        if self.dim_finished:
            self.repaint(None)
        else:
            self.repaint(patches)

    def _is_finished(self, patch: int) -> bool:
        around = self.game.matrix.chorded(patch)
        return bool(around) and not any(map(self.game.is_covered, around))

    def show(self, game: Game) -> None:
        if game.grid != self.game.grid:
            self.cursor = 0
        self.game, self.veil, self.pressed, self.odds = game, None, frozenset(), None
        if self.start_patch is not None:
            self.cursor = self.start_patch
        self.repaint(None)

    def show_odds(self, odds: bytes | None) -> None:
        if odds != self.odds:
            self.odds = odds
            self.repaint(None)

    def highlight(self, highlights: Mapping[int, Highlight]) -> None:
        changed, self.highlights = [*self.highlights, *highlights], highlights
        if changed:
            self.repaint(changed)

    def hide(self, veil: str | None) -> None:
        self.veil = veil
        self.repaint(None)

    def press(self, patches: frozenset[int]) -> None:
        changed, self.pressed = patches ^ self.pressed, patches
        if changed:
            self.repaint(list(changed))

    def place_cursor(self, patch: int, *, shown: bool) -> None:
        old, was_shown = self.cursor, self.cursor_shown
        self.cursor, self.cursor_shown = patch, shown
        if was_shown:
            self.repaint([old])
        if shown:
            self.repaint([patch])
