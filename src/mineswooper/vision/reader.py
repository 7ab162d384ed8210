"""`read_picture`, which reads a Minesweeper position from a screenshot."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from mineswooper.board.crop import Crop
from mineswooper.board.grid import Grid, RowCol, whole_number
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.board.sides import SIDES
from mineswooper.deal.levels import usual_total
from mineswooper.errors import BadField, BadFile, Contradiction
from mineswooper.messages import N_, _
from mineswooper.solver.analysis import analyze
from mineswooper.support.files import AnyPath, display_name, read_bytes
from mineswooper.support.picture_files import limit_for
from mineswooper.vision.counter import total_in
from mineswooper.vision.geometry import Box, Lattice, Pixels
from mineswooper.vision.pixels import decoded, from_array, shrunk
from mineswooper.vision.regions import touching
from mineswooper.vision.search import FoundField, field_between, find_field
from mineswooper.vision.survey import appearances, distances
from mineswooper.vision.tilt import straightened

_SMALLEST_PATCH, _MOST_PATCHES = 6, 15_000
_FEW_LACKING = 5
_NO_FIELD = N_(
    "no Minesweeper board with numbers was found in the picture; a screenshot works best, with "
    "each cell at least 12 pixels wide"
)
_LOST = N_("the picture shows a lost game, with its mines in sight, so there is no move to find")


class NoField(BadFile):
    """Raised for a valid picture in which no field was found, or that shows a lost game.

    Giving the field's corners and size may still let it be read.
    """

    def __init__(self, message: str, pixels: Pixels, *, is_lost_game: bool) -> None:
        super().__init__(message)
        self.pixels, self.is_lost_game = pixels, is_lost_game


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    crop: Crop
    pixels: Pixels = field(repr=False)
    lattice: Lattice

    @property
    def position(self) -> Position:
        """The position to analyse.

        Doubtful patches are covered, and a line of covered patches is added past each side that is
        cut off. If a side is cut off, the mine total is unknown.
        """
        return self.crop.position

    @property
    def rows(self) -> list[str]:
        """The fully visible patches, as one string per row: `0` to `8`, `H` for covered and `F` for
        marked.
        """
        return self.crop.rows

    @property
    def mines(self) -> int | None:
        """The mine total read from the picture's counter, or None if it was not read with
        confidence.
        """
        return self.crop.visible.mines

    @property
    def cut(self) -> list[str]:
        """Which of `top`, `bottom`, `left` and `right` the field may go on past."""
        return list(self.crop.cut)

    @property
    def doubtful(self) -> list[RowCol]:
        """The row and column, within `rows`, of each patch that may have been misread."""
        return list(self.crop.doubtful)

    def __repr__(self) -> str:
        return f"<Reading {self.crop.visible.header}, cut {self.cut}, doubtful {self.doubtful}>"


def read_picture(
    picture: AnyPath | bytes | ArrayLike,
    *,
    corners: Sequence[float] | None = None,
    size: Sequence[int] | None = None,
) -> Reading:
    """Read a screenshot of any Minesweeper: a file, its bytes, or an array of RGB pixels.

    To point the field out, give its `corners` as left, top, right and bottom, and its `size` as
    width and height.
    """
    if (corners is None) != (size is None):
        raise BadField(_("to point a board out, give both its corners and its size"))
    name = ""
    if isinstance(picture, str | os.PathLike):
        name, picture = f"{display_name(picture)}: ", read_bytes(picture, limit_for)
    try:
        pixels = decoded(picture) if isinstance(picture, bytes) else from_array(np.asarray(picture))
    except BadFile as error:
        raise BadFile(f"{name}{error}") from None
    pixels, scale = shrunk(pixels)
    if corners is not None and size is not None:
        found = field_between(pixels, _lattice_given(pixels, corners, size, scale))
        return _reading(pixels, found)
    if (sought := find_field(pixels)) is None and (reading := _read_tilted(pixels)):
        return reading
    if sought is None or _is_lost(sought):
        cause = _(_NO_FIELD if sought is None else _LOST)
        raise NoField(name + cause, pixels, is_lost_game=sought is not None)
    return _reading(pixels, sought)


def _read_tilted(pixels: Pixels) -> Reading | None:
    turned = straightened(pixels)
    if turned is None or (found := find_field(turned)) is None or _is_lost(found):
        return None
    # The corners that turning adds could pass for a frame, so no side is trusted.
    crop = found.settled.crop
    unsure = tuple(side for side in SIDES if side not in crop.cut or side in crop.unsure)
    return Reading(replace(crop, cut=SIDES, unsure=unsure), turned, found.lattice)


def _lattice_given(
    pixels: Pixels, corners: Sequence[float], size: Sequence[int], scale: int
) -> Lattice:
    try:
        (left, top, right, bottom), (width, height) = (each / scale for each in corners), size
    except (TypeError, ValueError):
        raise BadField(_("the corners are four numbers, and the size is two")) from None
    grid = Grid(whole_number(width, "width"), whole_number(height, "height"))
    if not (0 <= left < right <= pixels.shape[1] + 1 and 0 <= top < bottom <= len(pixels) + 1):
        picture = f"{pixels.shape[1] * scale}x{len(pixels) * scale}"
        raise BadField(
            _(
                "the corners must be left, top, right and bottom, within {picture} pixels",
                picture=picture,
            )
        )
    if grid.area > _MOST_PATCHES:
        raise BadField(_("a picture's board has at most {most:,} cells", most=_MOST_PATCHES))
    lattice = Lattice.filling(Box(top, bottom, left, right), grid.height, grid.width)
    narrower, wider = sorted(ruling.pitch for ruling in lattice)
    if narrower < _SMALLEST_PATCH or wider > 2 * narrower:
        patch = f"{lattice.across.pitch * scale:.0f}x{lattice.down.pitch * scale:.0f}"
        raise BadField(
            _(
                "a cell would be {size} pixels; check the corners and the size, width first",
                size=patch,
            )
        )
    return lattice


def _reading(pixels: Pixels, found: FoundField) -> Reading:
    crop = found.settled.crop
    whole, marks = crop.with_cut(()), crop.visible.shown.count(MARKED)

    def fits(total: int) -> bool:
        try:
            analyze(whole.with_total(total).position)
        except Contradiction:
            return False
        return True

    if crop.cut == crop.unsure:  # Otherwise some flags may be out of sight.
        sure, offered = total_in(pixels, found.lattice, marks, usual_total(crop.visible.grid), fits)
        # A doubtful patch may be a flag, or may not be one, unless the total bears the count out.
        if sure and found.settled.may_miscount and sure != usual_total(crop.visible.grid):
            offered, sure = (sure,), None
        crop = replace(crop.with_total(sure), totals=offered)
    return Reading(crop, pixels, found.lattice)


def _is_lost(found: FoundField) -> bool:
    """Whether the picture shows a lost game, judging by its visible mines.

    Some games show their mines after a win too, but then no patch is covered, and no mine looks
    different from the others.
    """
    mines, shown = found.settled.mines_shown, found.settled.crop.visible.shown
    numbers = found.settled.crop.visible.numbers
    marked = np.frombuffer(shown, np.uint8).reshape(mines.shape) == MARKED
    # A loss shows every mine. Where numbers lack theirs, these are flags of an odd design.
    if not mines.any() or np.count_nonzero((numbers > touching(marked))[1:-1, 1:-1]) > _FEW_LACKING:
        return False
    if COVERED in shown or shown.count(MARKED) > mines.sum():
        return True
    looks, patterns = appearances(found.small[mines])
    return bool((distances(looks, looks[:1]).ravel() > 0.5 * patterns.max()).any())
