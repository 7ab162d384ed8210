"""Decides which plain patches (those with nothing drawn on them) are covered and which are open
blanks, by comparison within the picture.

An open patch has the same background as the numbers. A covered one looks like the patches that must
hold the numbers' mines. Since a blank opens its neighbours, plain patches that touch are all
covered or all open.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mineswooper.vision.geometry import Floats, Mask
from mineswooper.vision.regions import components, touching
from mineswooper.vision.survey import a_few_of, distances, grounds

_NOISE = 1.5
_WITH_NO_WITNESS, _APART = 10.0, 12.0


class Covers(NamedTuple):
    covered: Mask
    doubtful: Mask


def openness(small: Floats, numbers: Floats) -> Floats:
    """Return how much each patch's background differs from the most similar background among the
    sample patches in `numbers`. Lower means more alike.
    """
    known = grounds(numbers[a_few_of(np.arange(len(numbers)))])
    far = distances(grounds(small.reshape(-1, *small.shape[2:])), known)
    return np.asarray(far.min(1).reshape(small.shape[:2]))


def covers_of(
    small: Floats, numbers: NDArray[np.intp], plain: Mask, marked: Mask, past_cut: Mask
) -> Covers:
    """Return masks of the `plain` patches that are covered, and of those whose reading is doubtful.

    `numbers` holds the digits that were read with confidence, and 0 elsewhere. `past_cut` is true
    for the patches that have neighbours out of sight.
    """
    from_open, regions = openness(small, small[numbers > 0]), components(plain)
    numbers = np.where(past_cut, 0, numbers)
    needed = _in_needed_regions(numbers - touching(marked), regions)
    witnesses = needed | (plain & (touching(marked) > 0))
    if not witnesses.any():
        witnesses = _needed(numbers, plain, marked, from_open)
    if witnesses.any():
        least = np.where(needed, 2 * _NOISE, 0.4 * float(np.median(from_open[witnesses])))
        witnesses &= from_open > least.clip(_NOISE)
    from_cover = np.full_like(from_open, _WITH_NO_WITNESS)
    if witnesses.any():
        from_cover = openness(small, small[witnesses])
    leaning = (from_open + _NOISE) / (from_open + from_cover + 2 * _NOISE)

    covered, doubtful = np.zeros_like(plain), np.zeros_like(plain)
    for label in range(1, regions.max() + 1):
        region = regions == label
        usual = float(np.median(leaning[region]))
        # Where numbers have tints of their own, a blank is far from them, and from covers too.
        is_apart = witnesses.any() and from_cover[region].min() > _APART
        if usual > (0.85 if is_apart else 0.6) or (usual > 0.3 and witnesses[region].any()):
            covered |= region & (leaning > 0.2)
        else:
            covered |= region & (leaning > 0.85)
            doubtful |= region & (usual > 0.65 if is_apart else usual > 0.5)
    # With no number to vouch for a cover, one that is unlike the ground under flags may be a blank.
    if marked.any() and not witnesses.any():
        doubtful |= covered & (openness(small, small[marked]) > _APART)
    # A patch that is like no other may be a cover under the pointer.
    if (blanks := plain & ~covered).any():
        strange = blanks & (from_open > 3 * np.median(from_open[blanks]) + 4 * _NOISE)
        strange &= touching(blanks) == 0
        covered, doubtful = covered | strange, doubtful | strange
    return Covers(covered, doubtful)


def _in_needed_regions(lacking: NDArray[np.intp], regions: NDArray[np.intp]) -> Mask:
    """Return a mask of the plain patches beside a number that must be covered, because without
    their connected region the number has too few neighbours for the mines that it lacks.
    """
    needed, around = np.pad(regions < 0, 1), sliding_window_view(np.pad(regions, 1), (3, 3))
    for row, col in np.argwhere(lacking > 0).tolist():
        labels = around[row, col]
        for label in set(labels[labels > 0].tolist()):
            if np.count_nonzero((labels > 0) & (labels != label)) < lacking[row, col]:
                needed[row : row + 3, col : col + 3] |= labels == label
    return needed[1:-1, 1:-1]


def _needed(numbers: NDArray[np.intp], plain: Mask, marked: Mask, from_open: Floats) -> Mask:
    """Return a mask of the plain patches that are likely to be covered: for each number, as many
    neighbours as it lacks mines, choosing those that look least open.
    """
    needed, lacking = np.pad(np.zeros_like(plain), 1), numbers - touching(marked)
    around = sliding_window_view(
        np.pad(np.where(plain, from_open, -1), 1, constant_values=-1), (3, 3)
    )
    for row, col in np.argwhere(lacking > 0).tolist():
        for place in np.argsort(-around[row, col], None)[: lacking[row, col]].tolist():
            needed[row + place // 3, col + place % 3] = True
    return needed[1:-1, 1:-1] & plain
