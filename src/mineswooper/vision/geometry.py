"""Boxes and lattices (evenly spaced grids of patches) in a picture, and resampling that cuts the
picture into patches of one standard size.
"""

import math
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns, and red, green and blue."""
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
_T = TypeVar("_T", bound=np.generic)

SIDE, MARGIN = 24, 4
"""A patch is resampled to this side, and seen with this much of its neighbours."""


class Box(NamedTuple):
    """A rectangle in a picture, with its sides measured in pixels."""

    top: float
    bottom: float
    left: float
    right: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def width(self) -> float:
        return self.right - self.left

    def grown(self, by: float) -> "Box":
        return Box(self.top - by, self.bottom + by, self.left - by, self.right + by)

    def within(self, pixels: NDArray[_T]) -> NDArray[_T]:
        top, bottom, left, right = (max(round(side), 0) for side in self)
        return pixels[top:bottom, left:right]


class Ruling(NamedTuple):
    """Evenly spaced patches along one axis: where the first starts, the size of each (`pitch`),
    both in pixels, and how many there are.
    """

    start: float
    pitch: float
    patches: int

    @property
    def end(self) -> float:
        return self.start + self.patches * self.pitch

    def part(self, first: int, stop: int) -> "Ruling":
        return Ruling(self.start + first * self.pitch, self.pitch, stop - first)

    def shifted(self, patches: float) -> "Ruling":
        return self._replace(start=self.start + patches * self.pitch)

    def over(self, low: float, high: float) -> "Ruling":
        """Extend or trim these evenly spaced grid lines, to span the pixels `low` to `high`."""
        first = math.floor((low - self.start) / self.pitch)
        return self.part(first, math.ceil((high - self.start) / self.pitch))


class Lattice(NamedTuple):
    down: Ruling
    across: Ruling

    @classmethod
    def filling(cls, box: Box, rows: int, cols: int) -> "Lattice":
        down = Ruling(box.top, (box.bottom - box.top) / rows, rows)
        return cls(down, Ruling(box.left, (box.right - box.left) / cols, cols))

    def box(self, spare: float = 0) -> Box:
        """The lattice's bounds, with `spare` more patches on each side."""
        down, across = self
        tall, wide = spare * down.pitch, spare * across.pitch
        return Box(down.start - tall, down.end + tall, across.start - wide, across.end + wide)


def windows(pixels: Pixels, lattice: Lattice) -> Floats:
    """Return each patch with its margin: by row, column, y, x and colour."""
    sheet, side = resampled(pixels, lattice, SIDE, MARGIN), SIDE + 2 * MARGIN
    down, across, colour = sheet.strides
    # A sliding window at every pixel would be too large an array for a browser's 32 bits.
    return as_strided(
        sheet,
        (lattice.down.patches, lattice.across.patches, side, side, sheet.shape[2]),
        (down * SIDE, across * SIDE, down, across, colour),
        writeable=False,
    )


def resampled(pixels: Pixels, lattice: Lattice, side: int, margin: int = 0) -> Floats:
    """Return what is under a lattice, at `side` pixels a patch and with a margin."""
    rows = _along(*_near(pixels, lattice), side, margin)
    sheet = _along(rows.swapaxes(0, 1), _local(lattice.across), side, margin)
    return np.ascontiguousarray(sheet.swapaxes(0, 1))


def resized(pixels: Pixels, box: Box, height: int, width: int) -> Floats:
    """Return a part of a picture at another size."""
    lattice = Lattice.filling(box, height, width)
    return resampled(pixels, lattice, 1)


def _first_pixel(ruling: Ruling) -> int:
    return max(int(ruling.start - ruling.pitch), 0)


def _local(ruling: Ruling) -> Ruling:
    return ruling._replace(start=ruling.start - _first_pixel(ruling))


def _near(pixels: Pixels, lattice: Lattice) -> tuple[Pixels, Ruling]:
    rows, cols = (slice(_first_pixel(each), int(each.end + each.pitch) + 1) for each in lattice)
    return pixels[rows, cols], _local(lattice.down)


def _along(lines: Pixels | Floats, ruling: Ruling, side: int, margin: int) -> Floats:
    """Resample an image along its first axis to `side` samples per patch, by averaging the lines
    under each sample. Past the picture's edge, its last line is repeated.
    """
    step = ruling.pitch / side
    width = max(step, 1)
    centres = ruling.start + (np.arange(-margin, side * ruling.patches + margin) + 0.5) * step
    low = centres - width / 2
    total = np.zeros((len(low), *lines.shape[1:]), np.float32)
    for offset in range(math.ceil(width) + 1):
        line = np.floor(low) + offset
        share = (np.minimum(line + 1, low + width) - np.maximum(line, low)).clip(0) / width
        taken = lines[line.astype(int).clip(0, len(lines) - 1)]
        total += taken * share.astype(np.float32)[:, None, None]
    return total
