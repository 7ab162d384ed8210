"""Turns the network's guess for each patch into a position.

Patches that look alike are read alike, and readings are corrected until the numbers fit.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.crop import Crop
from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import COVERED, MARKED, Position
from mineswooper.board.sides import SIDES, in_order
from mineswooper.errors import Contradiction
from mineswooper.solver.analysis import analyze
from mineswooper.vision.covers import covers_of
from mineswooper.vision.geometry import Floats, Mask
from mineswooper.vision.network import GLYPHS, Glyph
from mineswooper.vision.regions import touching
from mineswooper.vision.sides import Sides
from mineswooper.vision.survey import NOISE, a_few_of, appearances, distances, is_plain

_SURE_NUMBER, _NO_DOUBT, _A_GUESS = 0.98, 0.9, 0.45
_FEWEST_MINES = 3
"""One or two things that look like mines are more likely highlights than a lost game."""
_LEAST_CHANCE = 0.004
"""The least chance at which another reading of a patch is tried."""
_COMMON, _MOST_DOUBTS = 0.15, 0.4
_ALIKE = 0.3
"""The share of their pattern by which two glyphs may differ."""
_MOST_CONFLICTS, _WORK_LIMIT = 12, 200_000


class Settled(NamedTuple):
    crop: Crop
    mines_shown: Mask
    misfits: int
    """How many numbers could not be made to fit."""
    may_miscount: bool
    """Whether a doubt may change the count of flags."""


def _with_patterned_covers(chances: Floats, small: Floats) -> Floats:
    """Relabel unrecognised patches as covered, if they look alike and fill much of the field.

    They are taken for a patterned cover.
    """
    is_strange = (chances[..., : Glyph.OTHER].max(-1) < 0.7) & ~is_plain(chances, _NO_DOUBT)
    if is_strange.mean() > _COMMON:
        apart = np.abs(small - np.median(small[is_strange], 0)).mean((2, 3, 4))
        if (is_usual := is_strange & (apart < 1.5 * NOISE)).mean() > _COMMON:
            chances[is_usual] = np.eye(GLYPHS)[Glyph.COVER]
    return chances


class Settler:
    def __init__(self, small: Floats, middles: Floats, chances: Floats, sides: Sides) -> None:
        self._sides = sides
        self._looks, self._patterns = appearances(middles.reshape(-1, *middles.shape[2:]))
        self._chances = _with_patterned_covers(self._pooled(chances), small)
        plain = is_plain(self._chances)
        glyphs = np.where(plain, Glyph.BLANK, self._chances.argmax(-1))
        if np.count_nonzero(self._chances[..., Glyph.MINE] > _NO_DOUBT) < _FEWEST_MINES:
            glyphs[glyphs == Glyph.MINE] = Glyph.OTHER
        glyphs[~plain & (self._chances.max(-1) < _A_GUESS)] = Glyph.OTHER
        self._mines = glyphs == Glyph.MINE
        self._mended = np.zeros_like(plain)
        marked = (glyphs == Glyph.FLAG) | self._mines
        sureness = np.where(plain, is_plain(self._chances, _NO_DOUBT), self._chances.max(-1))
        self._doubtful = (sureness < _NO_DOUBT) | (glyphs == Glyph.OTHER)

        numbers = np.where(glyphs < Glyph.COVER, glyphs, 0)
        self._doubtful |= (numbers > 0) & ((sureness < _SURE_NUMBER) | self._like_plain(plain))
        self._shown = np.where(marked, MARKED, np.where(glyphs < Glyph.COVER, glyphs, COVERED))
        self._shown[glyphs == Glyph.ZERO] = 0
        if (sure := np.where(self._doubtful, 0, numbers)).any():
            unknown = marked | (self._shown == COVERED)
            covers = covers_of(small, sure, plain, unknown, self._beside_cut())
            self._shown[covers.covered] = COVERED
            self._doubtful |= covers.doubtful
        else:  # With no number to show what open ground is like, nothing is taken for it.
            self._shown[plain] = COVERED
        # A pointer among open patches, with nothing closed beside it, lies on a blank.
        is_alone = touching((self._shown >= COVERED) & (glyphs != Glyph.OTHER)) == 0
        is_by_blank = touching(plain & (self._shown == 0)) > 0
        self._shown[(glyphs == Glyph.OTHER) & is_alone & is_by_blank] = 0
        # A blank opens its neighbours, so this is more likely a number that is too faint to read.
        lone = plain & (self._shown == 0) & (touching(self._shown >= COVERED) > 0)
        self.blanks, self.strays = plain & (self._shown == 0), lone
        self._doubtful |= lone
        self._shown[lone & (touching(self._shown == COVERED) > 0)] = COVERED

    def settled(self) -> Settled:
        misfits, set_aside = 0, np.zeros_like(self._mines)
        while clues := self._at_odds(set_aside):
            if misfits >= _MOST_CONFLICTS:
                misfits, self._doubtful = self._shown.size, self._doubtful | (self._shown < COVERED)
                break
            blamed = np.zeros_like(set_aside)
            blamed[tuple(np.transpose(clues))] = True
            is_mended = self._mend(blamed, set_aside)
            # What mends them need not be what was wrong, so none of them is trusted after it.
            self._doubtful |= blamed
            if not (self._cut_beside(blamed, set_aside) or is_mended):
                misfits, set_aside = misfits + 1, set_aside | blamed
                self._doubtful |= (touching(blamed) > 0) & (self._shown < COVERED)
        if self._doubtful.sum() > _MOST_DOUBTS * (~is_plain(self._chances)).sum():
            self._doubtful |= self._shown == MARKED  # In so poor a picture, a flag may be a digit.
        doubtful = tuple((row, col) for row, col in np.argwhere(self._doubtful).tolist())
        flaglike = self._chances[..., [Glyph.FLAG, Glyph.OTHER]].sum(-1) > _LEAST_CHANCE
        return Settled(
            replace(self._crop(), doubtful=doubtful),
            self._mines & (self._shown == MARKED),
            misfits,
            bool((self._doubtful & flaglike).any()),
        )

    def _pooled(self, chances: Floats) -> Floats:
        """Average each doubtful glyph's chances with those of the glyphs that look like it."""
        flat = chances.reshape(-1, chances.shape[-1])
        glyphs = np.flatnonzero(~is_plain(flat, 0.98))
        unsure, voters = glyphs[flat[glyphs].max(1) < 0.99], a_few_of(glyphs, 600)
        alike = self._alike(unsure, voters).astype(np.float32)
        flat[unsure] = (flat[unsure] + alike @ flat[voters]) / (1 + alike.sum(1, keepdims=True))
        return flat.reshape(chances.shape)

    def _like_plain(self, plain: Mask) -> Mask:
        """Return a mask of the patches that look like one with nothing drawn on it.

        A cover's texture can be misread as a digit.
        """
        known = a_few_of(np.flatnonzero(plain))
        allowed = NOISE / 2 + _ALIKE * self._patterns[:, None]
        are_alike = distances(self._looks, self._looks[known]) < allowed
        return np.reshape(are_alike.any(1), plain.shape)

    def _alike(self, these: NDArray[np.intp], those: NDArray[np.intp]) -> Mask:
        patterns = np.minimum(self._patterns[these, None], self._patterns[those])
        return distances(self._looks[these], self._looks[those]) < _ALIKE * patterns

    def _beside_cut(self) -> Mask:
        beside: Mask = np.zeros_like(self._mines)
        for side, line in zip(
            SIDES, (beside[0], beside[-1], beside.T[0], beside.T[-1]), strict=True
        ):
            line[:] |= side in self._sides.cut
        return beside

    def _crop(self, set_aside: Mask | bool = False) -> Crop:
        shown = np.where(set_aside, COVERED, self._shown).astype(np.uint8)
        return Crop(Position(Grid(*shown.shape[::-1]), shown.tobytes(), None), *self._sides)

    def _at_odds(self, set_aside: Mask) -> list[RowCol]:
        crop = self._crop(set_aside)
        try:
            analyze(crop.position, work_limit=_WORK_LIMIT)
        except Contradiction as error:
            return [place for clue in error.clues if (place := crop.inward(clue))]
        return []

    def _fits(self, blamed: Mask, set_aside: Mask) -> bool:
        return not any(blamed[clue] for clue in self._at_odds(set_aside))

    def _cut_beside(self, blamed: Mask, set_aside: Mask) -> bool:
        """Mark each side that the conflicting numbers (`blamed`) lie along as possibly cut off.

        Return whether that resolves the conflict.
        """
        lines = blamed[0], blamed[-1], blamed.T[0], blamed.T[-1]
        cut, unsure = self._sides
        own = [s for s, line in zip(SIDES, lines, strict=True) if line.any() and s not in cut]
        self._sides = Sides(in_order([*cut, *own]), in_order([*unsure, *own]))
        return bool(own) and self._fits(blamed, set_aside)

    def _mend(self, blamed: Mask, set_aside: Mask) -> bool:
        """Try other readings of the patches around the conflicting numbers (`blamed`), and keep the
        likeliest that resolves the conflict. Return whether one did.
        """
        shown = self._shown
        for self._shown in self._other_readings(blamed):  # noqa: B020
            if self._fits(blamed, set_aside):
                self._mended |= self._shown != shown
                self._doubtful |= self._mended
                return True
        self._shown = shown
        return False

    def _other_readings(self, blamed: Mask) -> Iterator[NDArray[np.intp]]:
        shown, every = self._shown, np.arange(self._shown.size)
        near = (blamed | (touching(blamed) > 0)) & ~is_plain(self._chances) & ~self._mended
        values = np.array([*range(Glyph.COVER), COVERED, MARKED])
        chances = self._chances[..., : len(values)] * near[..., None] * (values != shown[..., None])
        for index in np.argsort(-chances, None)[:6]:
            row, col, glyph = np.unravel_index(index, chances.shape)
            if chances[row, col, glyph] > _LEAST_CHANCE and glyph != Glyph.BLANK:
                patch = row * shown.shape[1] + col
                alike = self._alike(np.array([patch]), every).reshape(shown.shape)
                alone = every.reshape(shown.shape) == patch
                for changed in (alike & (shown == shown[row, col]), alone):
                    yield np.where(changed, values[glyph], shown)
