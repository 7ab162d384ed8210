"""Finds which rows and columns of a lattice (a grid laid over the picture) belong to the field.

It starts from the numbers, and adds a row or column at a time while that looks like more of the
field.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from mineswooper.board.sides import SIDES
from mineswooper.support.cancellation import check_stop
from mineswooper.vision.covers import openness
from mineswooper.vision.geometry import Box, Floats, Lattice, Mask
from mineswooper.vision.network import Glyph
from mineswooper.vision.regions import components, touching
from mineswooper.vision.survey import (
    NOISE,
    Survey,
    a_few_of,
    appearances,
    distances,
    is_marked,
    is_number,
    is_plain,
)

_WHOLE = 0.8
"""How much of a patch must be in the picture."""
_MOST_OF_A_LINE = 0.55
_PATTERN_SLACK = 0.42
"""Two patches are alike if they differ by less than noise, and this share of their pattern."""
_SHADE_SLACK, _FEW_PLAIN, _FAINT_SEAMS = 0.1, 3, 0.3
_MOST_STRAYS, _FAINTEST_LINES = 0.3, 0.8


class Extent(NamedTuple):
    top: int
    bottom: int
    left: int
    right: int

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def grown(self, side: str, lines: int = 1) -> "Extent":
        step = lines if side in ("bottom", "right") else -lines
        return self._replace(**{side: getattr(self, side) + step})

    def edge(self, side: str) -> "Extent":
        """The outermost row or column on a side."""
        index = SIDES.index(side)
        return self._replace(**{SIDES[index ^ 1]: self[index] + (-1 if index % 2 else 1)})

    def past(self, side: str) -> "Extent":
        return self.grown(side).edge(side)

    def on(self, lattice: Lattice) -> Lattice:
        down, across = lattice
        return Lattice(down.part(self.top, self.bottom), across.part(self.left, self.right))


class Bounder:
    def __init__(self, survey: Survey, picture: Box, content: Box) -> None:
        """Prepare to find a field's bounds among the patches of `survey`.

        `picture` is the bounds of the whole picture, and `content` the bounds without its plain
        margins.
        """
        self._survey, self._picture, self._content = survey, picture, content
        self._patterns = appearances(survey.small.reshape(-1, *survey.small.shape[2:]))[1]
        self._indexes = np.arange(len(self._patterns)).reshape(survey.shape)

    def field_around(self, where: Extent) -> Extent | None:
        """Return the bounds of the field, grown outward from the numbers inside `where`, or None if
        there are no numbers there.
        """
        if (seed := self._numbers_in(where)) is None:
            return None
        field = seed
        for side in SIDES:  # A counter beside the field may have been taken for one of its numbers.
            if min((inner := field.grown(side, -1))[1] - inner[0], inner[3] - inner[2]) > 0:
                field = inner
        before = None
        while field != before:
            check_stop()
            before = field
            for side in SIDES:
                if self._goes_on(field, side, seed):
                    field = field.grown(side)
        for side in SIDES:
            while field != seed and self._is_background(field, side, seed):
                field = field.grown(side, -1)
        return field

    def _numbers_in(self, where: Extent) -> Extent | None:
        """The bounds of the largest group of numbers and marks."""
        wanted = np.zeros(self._survey.shape, bool)
        wanted[where.area] = True
        for axis, ruling in enumerate(self._survey.lattice):
            starts = np.arange(ruling.patches) + ruling.start / ruling.pitch
            low, high = (end / ruling.pitch for end in self._content[2 * axis : 2 * axis + 2])
            is_whole = (starts > low + _WHOLE - 1) & (starts < high - _WHOLE)
            wanted &= np.expand_dims(is_whole, 1 - axis)
        chances = self._survey.chances(wanted)
        numbers, glyphs = np.zeros_like(wanted), np.zeros_like(wanted)
        numbers[wanted], glyphs[wanted] = (
            is_number(chances),
            is_number(chances) | is_marked(chances),
        )
        if not numbers.any():
            return None
        labels = components(glyphs)
        rows, cols = np.nonzero(labels == np.bincount(labels[numbers]).argmax())
        return Extent(*map(int, (rows.min(), rows.max() + 1, cols.min(), cols.max() + 1)))

    def _goes_on(self, field: Extent, side: str, seed: Extent) -> bool:
        line = field.past(side)
        if self._room_past(field, side, self._picture) < _WHOLE or not self._is_surveyed(line):
            return False
        if self._room_past(field, side, self._content) < _WHOLE:
            return self._are_flat_covers(line, field, side)
        chances = self._survey.chances(line.area)
        is_glyph = (is_number(chances) | is_marked(chances)).ravel()
        if not is_glyph.any() and self._lacks_seams(line, field, side):
            return False
        plain, has_numbers = is_plain(chances), is_number(self._survey.chances(field.area)).any()
        if has_numbers and self._strays(line, field, side).mean() > _MOST_STRAYS:
            return False
        fits = is_glyph | self._like_any(line, field, side)
        if has_numbers:  # The field may have shown no blank yet.
            is_patterned = is_glyph.any() or not self._is_flat(line)
            fits |= (plain & is_patterned & self._looks_open(line, field)).ravel()
        if fits.mean() > _MOST_OF_A_LINE:
            is_empty = not is_glyph.any() and self._is_emptiness(field, line)
            return not is_empty or not self._has_cover(field.edge(side), field)
        if (fits | plain.ravel()).mean() <= 0.8 or not has_numbers:
            return False
        # A new kind of cover can be told only by the numbers that need it.
        lacking = self._lacking(field, side)
        is_first = abs(getattr(seed, side) - getattr(field, side)) == 1 or lacking.any()
        return bool(lacking[1:-1].any() or (is_first and not self._has_cover(field, field)))

    def _are_flat_covers(self, line: Extent, field: Extent, side: str) -> bool:
        """Whether a row or column that was taken for the picture's margin is really covered patches
        with no visible borders. Blanks are never accepted, since a margin could pass for them.
        """
        if not is_number(self._survey.chances(field.area)).any():
            return False
        is_cover = is_plain(self._survey.chances(line.area)) & ~self._looks_open(line, field)
        are_alike = self._like_any(line, field, side)
        return bool((is_cover.ravel() & are_alike).all()) and not self._lacks_seams(
            line, field, side
        )

    def _strays(self, line: Extent, field: Extent, side: str) -> Mask:
        """Return a mask of the patches of `line` that look blank but lie beside a covered or marked
        patch of the field, which a real blank cannot.
        """
        edge = field.edge(side)
        chances = self._survey.chances(edge.area)
        is_closed = is_marked(chances) | (is_plain(chances) & ~self._looks_open(edge, field))
        is_blank = is_plain(self._survey.chances(line.area)) & self._looks_open(line, field)
        return np.ravel(is_closed & is_blank)

    def _lacks_seams(self, line: Extent, field: Extent, side: str) -> bool:
        """Whether a row or column shows no borders between its patches, although similar patches of
        the field do.
        """
        seams, chances = self._seams[side in ("left", "right")], self._survey.chances(field.area)
        kin, along = is_plain(chances), np.median(seams[line.area])
        if along >= _FAINT_SEAMS * seams[field.area][kin].max(initial=0):
            return False  # The usual case, which spares a slow look at the whole field.
        if is_number(chances).any():
            kin &= self._looks_open(field, field) == (self._looks_open(line, field).mean() > 0.5)
        usual = seams[field.area][kin]
        least = np.quantile(usual, 0.1) if len(usual) > _FEW_PLAIN else 0
        return bool(least > NOISE / 2 and along < _FAINT_SEAMS * least)

    @cached_property
    def _seams(self) -> list[Floats]:
        """How much each patch varies from side to side, and from top to bottom."""
        both = self._survey.patches, self._survey.patches.swapaxes(2, 3)
        return [patches[:, :, 4:-4].mean(2).std(2).max(2) for patches in both]

    def _lacking(self, field: Extent, side: str) -> Mask:
        """Return a mask of the numbers along one side that need more mines than their neighbours
        within the field can hold.
        """
        chances = self._survey.chances(field.area)
        may_be_mined = ~is_number(chances, 0.5) & ~(
            is_plain(chances) & self._looks_open(field, field)
        )
        lacking = is_number(chances) & (chances.argmax(-1) > touching(may_be_mined))
        return np.ravel(lacking[Extent(0, len(lacking), 0, len(lacking.T)).edge(side).area])

    def _looks_open(self, part: Extent, field: Extent) -> Mask:
        """Return a mask of the patches of `part` whose background matches that of the field's
        numbers. It allows for shading, which is less than a cover's difference.
        """
        small, chances = self._survey.small, self._survey.chances(field.area)
        numbers, plain = small[field.area][is_number(chances)], small[field.area][is_plain(chances)]
        farthest = (
            openness(plain[None, a_few_of(np.arange(len(plain)), 60)], numbers).max()
            if len(plain)
            else 0
        )
        limit = np.clip(0.55 * farthest, 2 * NOISE, 4 * NOISE)
        return np.asarray(openness(small[part.area], numbers) < limit)

    def _has_cover(self, part: Extent, field: Extent) -> bool:
        if not is_number(self._survey.chances(field.area)).any():
            return False
        plain, is_open = is_plain(self._survey.chances(part.area)), self._looks_open(part, field)
        # What touches a blank is open, though a pointer may lie over it.
        return bool((plain & ~is_open & (touching(plain & is_open) == 0)).any())

    def _is_flat(self, line: Extent) -> bool:
        """Whether a row or column is uniform, without even the faint borders that tell blank
        patches from a background.
        """
        seams = np.minimum(*(each[line.area] for each in self._seams))
        return bool(np.median(seams) < _FAINTEST_LINES)

    def _is_emptiness(self, field: Extent, line: Extent) -> bool:
        """Whether a line is flat and of the open patches' colour, as some skins' background is."""
        if not self._is_flat(line) or not is_number(self._survey.chances(field.area)).any():
            return False
        shades = self._survey.small[line.area].mean((2, 3)).reshape(-1, 3)
        return bool(
            np.ptp(shades, axis=0).max() < NOISE and self._looks_open(line, field).mean() > 0.8
        )

    def _is_background(self, field: Extent, side: str, seed: Extent) -> bool:
        return getattr(field, side) != getattr(seed, side) and self._is_emptiness(
            field, field.edge(side)
        )

    def _like_any(self, line: Extent, field: Extent, side: str) -> Mask:
        """Return a mask of the patches of `line` that look like some patch of the field.

        Their edges are ignored, since a frame or a neighbour may bleed into them.
        """
        is_patch = self._survey.chances(field.area)[..., Glyph.OTHER] < 0.5
        rim = [self._indexes[field.edge(each).area].ravel() for each in SIDES]
        known = np.concatenate([a_few_of(self._indexes[field.area][is_patch]), *rim])
        small = self._survey.small.reshape(-1, *self._survey.small.shape[2:])
        chosen = small[np.concatenate([self._indexes[line.area].ravel(), known])]
        chosen = chosen.swapaxes(1, 2) if side in ("left", "right") else chosen
        looks, patterns = appearances(
            chosen[:, 2:-1] if side in ("top", "left") else chosen[:, 1:-2]
        )
        count = len(chosen) - len(known)
        # Covers may come in several shades, all of them far from that of the numbers.
        is_open = is_number(self._survey.chances(field.area))
        ground = (
            np.median(self._survey.small[field.area][is_open], (0, 1, 2)) if is_open.any() else 0
        )
        apart = np.abs(chosen[count:].mean((1, 2)) - ground).mean(1) * is_open.any()
        allowed = _PATTERN_SLACK * np.minimum(patterns[:count, None], patterns[count:])
        allowed += NOISE + _SHADE_SLACK * apart
        return np.asarray((distances(looks[:count], looks[count:]) < allowed).any(1))

    def _is_surveyed(self, extent: Extent) -> bool:
        rows, cols = self._survey.shape
        return min(extent) >= 0 and extent.bottom <= rows and extent.right <= cols

    def _room_past(self, field: Extent, side: str, bounds: Box) -> float:
        """Return how many patches lie from a side of the field to the same side of `bounds`."""
        index, lattice = SIDES.index(side), field.on(self._survey.lattice)
        room = (bounds[index] - lattice.box()[index]) / lattice[index // 2].pitch
        return room if index % 2 else -room


def without_background(field: Extent, blanks: Mask, strays: Mask) -> Extent:
    """Return the extent without outer rows and columns that were read as blanks but touch covered
    patches. Real blanks cannot, so those lines are background.
    """
    for side, turns in zip(SIDES, (0, 2, -1, 1), strict=True):
        is_empty = np.rot90(blanks, turns).mean(1) > 0.9
        depth = int(np.argmin(is_empty))
        if depth and np.rot90(strays, turns)[depth - 1].any():
            field = field.grown(side, -depth)
    return field
