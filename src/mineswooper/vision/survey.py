"""Classifies the patches under a lattice, and measures how alike patches look."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mineswooper.vision.geometry import MARGIN, SIDE, Floats, Lattice, Mask, Pixels, windows
from mineswooper.vision.network import GLYPHS, Glyph, chances_of

_T = TypeVar("_T", bound=np.generic)
SURE = 0.8
NOISE = 3.0
"""Two flat patches whose colours differ by less than this look alike."""
_SMALL, _SHRINK = 8, SIDE // 8
_FLAT = 1.2
"""The middle of a patch that varies by less than this holds no glyph."""
_SHADE_WEIGHT = 0.4
"""Some skins shade the field from one corner to another, so a difference of shade counts less."""


class Survey:
    """The pictures of the patches under a lattice, and the network's classification of each.

    A patch is classified only when first needed, because the network is slow in a browser.
    """

    def __init__(self, pixels: Pixels, lattice: Lattice) -> None:
        self.lattice = lattice
        self._windows = windows(pixels, lattice)
        self.shape = self._windows.shape[0], self._windows.shape[1]
        self.patches = self._windows[:, :, MARGIN:-MARGIN, MARGIN:-MARGIN]
        self.middles = self.patches[:, :, 4:-4, 4:-4]
        rows = np.asarray(sum(self.patches[:, :, at::_SHRINK] for at in range(_SHRINK)))
        total = sum(rows[:, :, :, at::_SHRINK] for at in range(_SHRINK))
        self.small: Floats = np.asarray(total) / _SHRINK**2
        middle = self.small[:, :, 2:-2, 2:-2]
        self.busyness: Floats = middle.std((2, 3)).max(2)
        self._chances = np.zeros((*self.shape, GLYPHS), np.float32)
        self._is_known = self.busyness < _FLAT
        self._chances[self._is_known, Glyph.BLANK] = self._chances[self._is_known, Glyph.COVER] = (
            0.5
        )

    def chances(self, where: Any) -> Floats:
        wanted = np.zeros(self.shape, bool)
        wanted[where] = True
        if (wanted := wanted & ~self._is_known).any():
            self._chances[wanted] = chances_of(self._windows[wanted])
            self._is_known |= wanted
        return np.array(self._chances[where])


def is_number(chances: Floats, least: float = SURE) -> Mask:
    return np.asarray(chances[..., 1 : Glyph.COVER].max(-1) > least)


def is_marked(chances: Floats, least: float = SURE) -> Mask:
    return np.asarray(chances[..., Glyph.FLAG : Glyph.QUERY + 1].sum(-1) > least)


def is_plain(chances: Floats, least: float = 0.5) -> Mask:
    return np.asarray(chances[..., Glyph.BLANK] + chances[..., Glyph.COVER] > least)


def appearances(small: Floats) -> tuple[Floats, Floats]:
    """Return a vector for comparing the look of each patch, and each patch's contrast (how far its
    pixels are from its mean colour).
    """
    shade = small.mean((1, 2), keepdims=True)
    pattern = small - shade
    vectors = (pattern + _SHADE_WEIGHT * (shade - 128)).reshape(len(small), -1)
    return vectors, np.sqrt(np.square(pattern).mean((1, 2, 3)))


def grounds(small: Floats) -> Floats:
    """Return a vector for each patch that describes its background, ignoring any digit or flag: its
    outer pixels, and the median colour just inside its left and right edges.
    """
    rim = np.ones((_SMALL, _SMALL), bool)
    rim[1:-1, 1:-1] = False
    inner = np.zeros_like(rim)
    inner[1:-1, 1] = inner[1:-1, -2] = True
    colour = np.sort(small[:, inner], 1)[:, inner.sum() // 2]
    around = small[:, rim].reshape(len(small), 3 * rim.sum())
    return np.asarray(np.concatenate([around, np.tile(colour, 14)], 1) - 128)


def distances(these: Floats, those: Floats) -> Floats:
    """Return the root mean square difference between each vector in `these` and each vector in
    `those`.
    """
    squares = np.square(these).sum(1)[:, None] + np.square(those).sum(1) - 2 * (these @ those.T)
    return np.asarray(np.sqrt(squares.clip(0) / these.shape[1]))


def a_few_of(items: NDArray[_T], most: int = 300) -> NDArray[_T]:
    """Return at most `most` evenly spaced items, so that comparing with them stays quick on a huge
    field.
    """
    return items.take(np.linspace(0, len(items) - 1, min(most, len(items))).astype(int), 0)
