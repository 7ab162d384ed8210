"""The board's current appearance: each patch's face, the cursor, the highlights and the odds."""

from collections.abc import Sequence

from mineswooper.app.view import FADED, Face, Highlight, Pointer, Sign
from mineswooper.board.position import MARKED, Position
from mineswooper.engine.states import Status
from mineswooper.game.game import Game, Kind, Move
from mineswooper.pictures.signs import INVITING
from mineswooper.pictures.wrap_frame import Framing

_MOST_SENT_SINGLY = 2000
_WITH_MINES_HIDDEN = bytes.maketrans(
    bytes([Face.MINE, Face.WRONG_MARK]), bytes([Face.COVERED, Face.FLAG])
)


class Scene:
    """The board as it is drawn. It tracks changed patches, so that only those are sent."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._opened: Game | None = None
        self.hides_mines = False
        """Whether a lost game keeps its other mines covered, so that it can be tried again."""
        self.sketch: Position | None = None
        """A position to draw in place of the game's patches. Its numbers may be impossible."""
        self.cross_marks = self.dim_finished = False
        self.veil = ""
        """What to say in place of the board, as in a pause."""
        self.pressed: frozenset[int] = frozenset()
        self.odds: bytes | None = None
        """A code a patch, which is drawn in place of a covered face."""
        self.interior_odds = 0
        self.highlights: Sequence[Highlight] = ()
        self.dimmed = False
        self.pointer: Pointer | None = None
        self.cursor = 0
        self.cursor_shown = False
        self.shows_rim = True
        self._slid = (0, 0)
        self._changed: set[int] | None = None

    @property
    def game(self) -> Game:
        return self._opened if self._opened and self.awaits_first_move else self._game

    @property
    def awaits_first_move(self) -> bool:
        """Whether the first probe is only drawn. It is made once the player does something."""
        return self._opened is not None and self._game.first_probe is None

    def show_mines(self) -> None:
        self.hides_mines = False
        self.moved()

    @property
    def framing(self) -> Framing:
        grid, (down, right) = self.game.grid, self._slid
        has_rim = grid.wrap and self.shows_rim
        return Framing(grid.width, grid.height, grid.shape == "hex", has_rim, -1 - down, -1 - right)

    def slide(self, down: int, right: int) -> None:
        if self.framing.rim:
            self._slid = self._slid[0] + down, self._slid[1] + right
            self.moved()

    @property
    def position(self) -> Position:
        return self.sketch or self.game.position

    @property
    def counter(self) -> str:
        """The mine counter's text: the mines minus the marks, right or wrong, or `?` if the total
        is unknown.
        """
        game, sketch = self.game, self.sketch
        if sketch is not None:
            return "?" if sketch.mines is None else str(sketch.mines - sketch.shown.count(MARKED))
        if not game.start.total_known:
            return "?"
        return str(0 if game.status is Status.WON else game.start.mines - game.matrix.marks)

    @property
    def start_patch(self) -> int | None:
        return self.game.sure_start if self.game.status is Status.PLAYING else None

    @property
    def all_shapes(self) -> tuple[Highlight, ...]:
        start = self.start_patch
        on_target = start is not None and self.game.is_covered(start)
        target = [Highlight(Sign.TARGET, (start or 0,))] if on_target else []
        shapes = () if self.veil else (*self.highlights, *target)
        return tuple(part for each in shapes for part in self._sparing_marks(each))

    def _sparing_marks(self, highlight: Highlight) -> list[Highlight]:
        """A marked patch cannot be probed, so no sign that invites a probe may hide the mark."""
        if highlight.sign not in INVITING:
            return [highlight]
        is_marked = {p: self.face(p) in (Face.FLAG, Face.CROSS) for p in highlight.patches}
        return [
            highlight._replace(patches=patches, on_marks=marked)
            for marked in (False, True)
            if (patches := tuple(p for p in highlight.patches if is_marked[p] == marked))
        ]

    def face(self, patch: int) -> int:
        if self.veil:
            return Face.COVERED
        face = self.game.start.rules.faces[self.game.matrix.states[patch]]
        face = _WITH_MINES_HIDDEN[face] if self.hides_mines else face
        face = face if self.sketch is None else self.sketch.shown[patch]
        if face == Face.COVERED and self.odds is not None:
            return self.odds[patch] or face
        if self.dim_finished and not self.sketch and 0 < face < Face.COVERED:
            around = self.game.matrix.chorded(patch)
            return face + FADED * (bool(around) and not any(map(self.game.is_covered, around)))
        return Face.CROSS if face == Face.FLAG and self.cross_marks else face

    def faces(self) -> bytes:
        """Return every patch's face code, as `face` would, but for the whole field at once."""
        if self.veil:
            return bytes([Face.COVERED]) * self.game.grid.area
        faces = bytes(self.game.matrix.states).translate(self.game.start.rules.faces)
        faces = faces.translate(_WITH_MINES_HIDDEN) if self.hides_mines else faces
        faces = faces if self.sketch is None else self.sketch.shown
        if self.odds is not None or (self.dim_finished and self.game.first_probe):
            faces = self._overlaid(faces)
        return faces.replace(bytes([Face.FLAG]), bytes([Face.CROSS])) if self.cross_marks else faces

    def take_changes(self) -> tuple[tuple[int, ...] | None, bytes]:
        """Return the tiles that changed since the last call, or None for all, and their faces."""
        changed, self._changed = self._changed, set()
        if changed is None:
            return None, self.framing.framed(self.faces())
        if not (framing := self.framing).rim:
            return (patches := tuple(changed)), bytes(map(self.face, patches))
        tiles = framing.every_tile(changed)
        return tiles, bytes(self.face(framing.patch_of(tile)) for tile in tiles)

    def moved(self, patches: Sequence[int] | None = None) -> None:
        """Note which patches need redrawing: the given ones, or all if None.

        Neighbours are included if finished numbers are dimmed.
        """
        if patches is None or self._changed is None or len(patches) > _MOST_SENT_SINGLY:
            self._changed = None
            return
        self._changed.update(patches)
        for patch in patches if self.dim_finished else ():
            self._changed.update(self.game.grid.neighbours(patch))

    def show(self, game: Game, *, is_daily: bool = False) -> None:
        if game.grid != self.game.grid:
            self.cursor, self._slid = 0, (0, 0)
        self._game, self.veil, self.pressed, self.odds = game, "", frozenset(), None
        self._opened, self.hides_mines = None, is_daily
        self.sketch, self.pointer, self.highlights, self.dimmed = None, None, (), False
        if self.start_patch is not None:
            self.cursor = self.start_patch
            if is_daily:
                self._opened = Game(game.start)
                self._opened.play(Move(0, Kind.PROBE, self.cursor))
        self.moved()

    def show_sketch(self, position: Position) -> None:
        """Draw a position in place of the game. It must have the game's size."""
        self.sketch, self.odds = position, None
        self.moved()

    def restyle(self, *, cross_marks: bool, dim_finished: bool) -> None:
        if (cross_marks, dim_finished) != (self.cross_marks, self.dim_finished):
            self.cross_marks, self.dim_finished = cross_marks, dim_finished
            self.moved()

    def show_odds(self, odds: bytes | None) -> None:
        if odds != self.odds:
            self.odds = odds
            self.moved()

    def hide(self, veil: str) -> None:
        self.veil = veil
        self.moved()

    def _overlaid(self, plain: bytes) -> bytes:
        import numpy as np

        faces, count = np.frombuffer(plain, np.uint8), self.game.grid.count_neighbours
        covered = faces == Face.COVERED
        if self.dim_finished and not self.sketch:
            is_mark = (faces == Face.FLAG) | (faces == Face.CROSS)
            met = (count(is_mark.view(np.uint8)) == faces) & (count(covered.view(np.uint8)) == 0)
            faces = np.where(met & (faces > 0), faces + FADED, faces)
        if self.odds is not None:
            odds = np.frombuffer(self.odds, np.uint8)
            faces = np.where(covered & (odds > 0), odds, faces)
        return faces.tobytes()
