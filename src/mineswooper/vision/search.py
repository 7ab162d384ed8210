"""Finds the field in a picture, by trying each candidate grid until one gives numbers that fit
together.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mineswooper.board.grid import MAX_SIDE
from mineswooper.board.position import COVERED
from mineswooper.board.sides import SIDES
from mineswooper.vision.consistency import Settled, Settler
from mineswooper.vision.extent import Bounder, Extent, without_background
from mineswooper.vision.geometry import Box, Floats, Lattice, Pixels, Ruling
from mineswooper.vision.lattices import Hunch, fitted, hunches
from mineswooper.vision.margins import inside_margins
from mineswooper.vision.network import Glyph
from mineswooper.vision.sides import Sides, sides_of
from mineswooper.vision.survey import Survey, is_number, is_plain

_MOST_ROUNDS, _GLANCE, _WIDEST_GLANCE = 5, 32, 40
_CONVINCING = 12
"""A field with this many numbers that fit needs no rival."""
_MOST_PATCHES = 15_000
"""Seen over all hunches. It keeps a huge grid of something else from taking long to refuse."""
_NARROW = 4
_DRIFT, _FAINTEST_CONTENT = 0.04, 5
_FEW_PATCHES, _SMALL_SHARE = 25, 0.3
_COVERS_A_NUMBER, _MOST_FOR_COVERS = 15, 5
"""A field with few numbers is believed for its covers, so many of which count as one number."""
_ALL_CUT = Sides(SIDES, ())
_FINGER = 0.6
"""How far off a corner that a player marks may be, in patches."""


class FoundField(NamedTuple):
    lattice: Lattice
    settled: Settled
    small: Floats


class _Candidate(NamedTuple):
    survey: Survey
    extent: Extent
    settled: Settled
    """The reading with every side taken as cut. Only the best candidate's sides are examined."""
    merit: float


def find_field(pixels: Pixels) -> FoundField | None:
    best, patches_seen = None, 0
    content = inside_margins(pixels, _FAINTEST_CONTENT)
    for lattice in (each for hunch in hunches(pixels) for each in _promising(pixels, hunch)):
        if (bounded := _bounded(pixels, lattice, content)) is None:
            continue
        candidate = _judged(*bounded)
        patches_seen += math.prod(bounded[0].shape)
        if _is_credible(candidate, content) and candidate.merit > (best.merit if best else 0):
            best = candidate
        if patches_seen > _MOST_PATCHES or (best and _is_convincing(best)):
            break
    return best and _with_sides(pixels, best)


def field_between(pixels: Pixels, given: Lattice) -> FoundField:
    """Read the field whose corners and size the player gave, without testing whether it looks like
    a field.
    """

    def candidate(lattice: Lattice) -> _Candidate:
        survey = Survey(pixels, lattice)
        return _candidate(survey, Extent(0, survey.shape[0], 0, survey.shape[1]))

    pitches = given.down.pitch, given.across.pitch
    slack = min(2 * _FINGER / min(ruling.patches for ruling in given), 0.2)
    near = fitted(pixels, given.box(_FINGER / 2), pitches, slack)
    snapped = (Lattice(*map(_nearest, given, each, (_FINGER, _FINGER))) for each in near)
    return _with_sides(pixels, max(map(candidate, (*snapped, given)), key=lambda each: each.merit))


def _with_sides(pixels: Pixels, best: _Candidate) -> FoundField:
    survey, extent, settled, _ = best
    field, plain = extent.on(survey.lattice), is_plain(survey.chances(extent.area))
    shown = np.frombuffer(settled.crop.visible.shown, np.uint8).reshape(plain.shape)
    settler = _settler(survey, extent, sides_of(pixels, field, shown, plain))
    return FoundField(field, settler.settled(), survey.small[extent.area])


def _over(lattice: Lattice, box: Box, pixels: Pixels) -> Lattice:
    height, width = pixels.shape[:2]
    return Lattice(
        lattice.down.over(max(box.top, 0), min(box.bottom, height)),
        lattice.across.over(max(box.left, 0), min(box.right, width)),
    )


def _promising(pixels: Pixels, hunch: Hunch) -> Iterator[Lattice]:
    """Yield the lattices fitted to a candidate region on which a quick check finds numbers.

    Tall digits can shift the fit by half a patch, so those shifts are tried too.
    """
    best, other = fitted(pixels, hunch.box, hunch.pitches, hunch.slack)
    halves = (Lattice(*map(Ruling.shifted, best, by)) for by in ((0, 0.5), (0.5, 0), (0.5, 0.5)))
    for lattice in (best, other, *halves):
        wider = _over(lattice, lattice.box(1), pixels)
        if _shows_numbers(Survey(pixels, Lattice(*map(_middle, wider)))):
            yield wider


def _shows_numbers(survey: Survey) -> bool:
    """Whether a sample of the patches holds a clear number.

    It takes those with the most contrast, and some with less, since the former may all be part of a
    window's frame.
    """
    busiest = np.argsort(-survey.busyness, None)[: 4 * _GLANCE]
    chosen = np.concatenate([busiest[: _GLANCE // 2], busiest[_GLANCE // 2 :: 4]])
    return bool(is_number(survey.chances(np.unravel_index(chosen, survey.shape)), 0.95).any())


def _middle(ruling: Ruling) -> Ruling:
    spare = max(ruling.patches - _WIDEST_GLANCE, 0) // 2
    return ruling.part(spare, ruling.patches - spare)


def _judged(survey: Survey, extent: Extent) -> _Candidate:
    settler = _settler(survey, extent, _ALL_CUT)
    return _candidate(survey, without_background(extent, settler.blanks, settler.strays))


def _candidate(survey: Survey, extent: Extent) -> _Candidate:
    settled = _settler(survey, extent, _ALL_CUT).settled()
    shown, doubts = settled.crop.visible.shown, len(settled.crop.doubtful)
    others = int(np.count_nonzero(survey.chances(extent.area).argmax(-1) == Glyph.OTHER))
    covers = min((shown.count(COVERED) - doubts) / _COVERS_A_NUMBER, _MOST_FOR_COVERS)
    merit = _numbers(settled) + covers - 4 * settled.misfits - doubts / 3 - min(others, doubts) / 2
    return _Candidate(survey, extent, settled, merit)


def _numbers(settled: Settled) -> int:
    return sum(0 < value < COVERED for value in settled.crop.visible.shown)


def _is_convincing(candidate: _Candidate) -> bool:
    """Whether a candidate field is good enough to end the search.

    A narrow one never is, since a strip of numbers may fit a lattice that is right in only one
    direction.
    """
    grid = candidate.settled.crop.visible.grid
    return candidate.merit >= _CONVINCING and min(grid.width, grid.height) > _NARROW


def _is_credible(candidate: _Candidate, content: Box) -> bool:
    field, settled = candidate.extent.on(candidate.survey.lattice), candidate.settled
    if min(each.patches for each in field) < 3 or candidate.merit < 0.4 * _numbers(settled):
        return False
    # A few digits that happen to line up, somewhere in a picture, are no field.
    is_tiny = field.box().height * field.box().width < _SMALL_SHARE * content.height * content.width
    return _numbers(settled) > 0 and not (is_tiny and settled.crop.visible.grid.area < _FEW_PATCHES)


def _settler(survey: Survey, extent: Extent, sides: Sides) -> Settler:
    area = extent.area
    return Settler(survey.small[area], survey.middles[area], survey.chances(area), sides)


def _bounded(pixels: Pixels, lattice: Lattice, content: Box) -> tuple[Survey, Extent] | None:
    """Find the field's extent and fit the lattice to it, in turn, until neither changes."""
    found, picture = None, Box(0, pixels.shape[0], 0, pixels.shape[1])
    for turn in range(_MOST_ROUNDS):
        spare = max(4, lattice.down.patches // 2, lattice.across.patches // 2) if turn else 4
        survey = Survey(pixels, _over(lattice, lattice.box(spare), pixels))
        bounder = Bounder(survey, picture, content)
        if (extent := bounder.field_around(_within(lattice, survey.lattice))) is None:
            break
        found, field = (survey, extent), extent.on(survey.lattice)
        if max(each.patches for each in field) > MAX_SIDE - 2:
            return None
        lattice = _refitted(pixels, field)
        has_room = all(map(_holds, survey.lattice, _over(field, field.box(0.5), pixels)))
        drift = np.abs(np.subtract(lattice.box(), field.box())).max() / field.down.pitch
        if has_room and drift < _DRIFT:
            break
    return found


def _holds(outer: Ruling, inner: Ruling) -> bool:
    return outer.start < inner.start + 1 and inner.end < outer.end + 1


def _within(inner: Lattice, outer: Lattice) -> Extent:
    ends = [
        max(round((end - ruling.start) / ruling.pitch), 0)
        for part, ruling in zip(inner, outer, strict=True)
        for end in (part.start, part.end)
    ]
    return Extent(*ends)


def _refitted(pixels: Pixels, field: Lattice) -> Lattice:
    """Return the lattice of the same rows and columns, with its position and spacing fitted again
    over the whole field.
    """
    if min(each.patches for each in field) < 3:
        return field
    fit = fitted(pixels, field.box(0.15), (field.down.pitch, field.across.pitch), 0.045)[0]
    return Lattice(*map(_nearest, field, fit, (0.25, 0.25)))


def _nearest(old: Ruling, new: Ruling, farthest: float) -> Ruling:
    """Move a ruling onto a newly fitted one, unless that would move it too far to be right."""
    first = ((old.start + old.end) / 2 - new.start) / new.pitch - old.patches / 2
    is_near = abs(first - round(first)) < farthest
    return new.part(round(first), round(first) + old.patches) if is_near else old
