"""Decides which sides of a field in a picture are its real edges, and which may be cut off.

A side counts as an edge only on strong evidence. A plain margin is none, since any crop can be
given one. Something must be in sight past the side, inside any margin, and it must not look like
the beginning of more patches.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from mineswooper.board.position import COVERED
from mineswooper.board.sides import SIDES
from mineswooper.vision.geometry import SIDE, Floats, Lattice, Mask, Pixels, resampled
from mineswooper.vision.margins import inside_margins
from mineswooper.vision.survey import NOISE, a_few_of, appearances, distances

_PAST_RINGING = 22
"""JPEG leaves faint ripples in a margin, which must not pass for a frame."""
_THINNEST_FRAME, _FEWEST_PIXELS = 0.17, 3
_DEEPEST_LOOK, _WHOLE_PATCH = 0.5, 0.9
"""In patches."""
_PATTERN_SLACK = 0.35
_FEW_ALIKE, _MOST_ALIKE = 0.3, 0.6
_SEAM_LINES = 6
_FAINTEST_SEAM, _SAME_COLOUR = 2.5, 12


class Beyond(Enum):
    FRAME = auto()
    UNKNOWN = auto()
    PATCHES = auto()


class Sides(NamedTuple):
    cut: tuple[str, ...]
    unsure: tuple[str, ...]


def sides_of(pixels: Pixels, field: Lattice, shown: np.ndarray, is_plain: Mask) -> Sides:
    """Return the sides of a field that may be cut off, and which of those are unsure and may be
    real edges.

    `shown` has what each patch was read as, and `is_plain` is true for the patches with nothing
    drawn on them.
    """
    content, box = inside_margins(pixels, _PAST_RINGING), field.box()
    around = Lattice(*(ruling.part(-1, ruling.patches + 1) for ruling in field))
    sheet, beyond, frames = resampled(pixels, around, SIDE), {}, {}
    for index, (side, turns) in enumerate(zip(SIDES, (2, 0, 1, -1), strict=True)):
        pitch = field[index // 2].pitch
        room = (content[index] - box[index]) * (1 if index % 2 else -1)
        beyond[side] = Beyond.UNKNOWN
        if room >= max(_THINNEST_FRAME * pitch, _FEWEST_PIXELS):
            turned = np.rot90(sheet, turns), np.rot90(shown, turns), np.rot90(is_plain, turns)
            beyond[side] = _below(*turned, depth=(room - 1) / pitch)
            if beyond[side] is Beyond.FRAME:
                frames[side] = np.median(turned[0][-SIDE:][: _lines(room / pitch), SIDE:-SIDE], 1)
    cut = tuple(side for side in SIDES if not _turns_a_corner(side, frames))
    return Sides(cut, tuple(side for side in cut if beyond[side] is not Beyond.PATCHES))


def _turns_a_corner(side: str, frames: dict[str, Floats]) -> bool:
    """Whether the frame past `side` continues along an adjacent side, which makes `side` a real
    edge. A field may scroll under a toolbar, but not under such a frame.

    `frames` has the colours that lie past each side, from the nearest outwards.
    """
    if side in SIDES[2:] and len(frames) == len(SIDES):  # Bars lie above and below.
        return True
    others = SIDES[2:] if side in SIDES[:2] else SIDES[:2]
    return side in frames and any(
        distances(frames[side][1:], frames[other][1:]).min() < _SAME_COLOUR
        for other in others
        if other in frames
    )


def _lines(depth: float) -> int:
    return max(round(min(depth, _DEEPEST_LOOK) * SIDE), 3)


def _below(sheet: Floats, shown: np.ndarray, is_plain: Mask, depth: float) -> Beyond:
    """Classify what lies just below a field: a frame, more patches, or unknown.

    `sheet` is the field's picture, with one extra line of patches on each side.
    """
    rows, cols = shown.shape
    patches = sheet[SIDE:, SIDE:-SIDE].reshape(rows + 1, SIDE, cols, SIDE, 3).swapaxes(1, 2)
    # A patch's first lines are left out, since the last patch may bleed into them.
    strips, is_covered = patches[:, :, 2 : _lines(depth)], shown >= COVERED
    inner, outer, seams = strips[:-1], strips[-1], _seams(strips[:, :, -_SEAM_LINES:])
    like_covers, like_open = (_share_alike(outer, inner[is_covered == each]) for each in (1, 0))
    usual = np.median(seams[:-1][is_plain]) if is_plain.any() else 0
    if np.median(seams[-1]) > max(_FAINTEST_SEAM, 0.15 * usual):
        return Beyond.PATCHES if like_covers + like_open > _MOST_ALIKE else Beyond.UNKNOWN
    # Where all patches have seams, a smooth strip is none of them, whatever its colour.
    least = min(_least(seams[:-1], is_plain & (is_covered == each)) for each in (1, 0))
    if least > 2 * _FAINTEST_SEAM and np.quantile(seams[-1], 0.8) < _FAINTEST_SEAM:
        return Beyond.FRAME
    if like_covers > _FEW_ALIKE or not (is_covered & is_plain).any():
        return Beyond.PATCHES if like_covers > _MOST_ALIKE and depth > 0.4 else Beyond.UNKNOWN
    # A blank is like no number, but it has the colour that numbers stand on.
    ground = np.median(patches[:-1][~is_covered][:, 3:-3, 3:-3], (0, 1, 2))
    if like_covers + max(like_open, _share_of_colour(outer, ground)) < _FEW_ALIKE:
        return Beyond.FRAME
    # The background looks like blanks. But a blank never lies beside a covered patch.
    is_empty = depth > _WHOLE_PATCH and patches[-1, :, 3:-3].std((0, 1, 2)).max() < NOISE
    return Beyond.FRAME if is_empty and is_covered[-1].any() else Beyond.UNKNOWN


def _share_of_colour(strips: Floats, colour: Floats) -> float:
    return float((np.abs(np.median(strips, 2) - colour).max((1, 2)) < 2 * NOISE).mean())


def _least(seams: Floats, among: Mask) -> float:
    return float(np.quantile(seams[among], 0.2)) if among.any() else 0


def _seams(strips: Floats) -> Floats:
    """For each patch of some rows: how much more the colour changes at its ends than within it."""
    line = strips.mean(2).reshape(len(strips), -1, 3)
    steps = np.abs(np.roll(line, -1, 1) - np.roll(line, 1, 1)).max(2)
    steps[:, [0, -1]] = 0
    steps = steps.reshape(*strips.shape[:2], SIDE)
    ends = np.maximum(steps[..., : SIDE // 4].max(2), steps[..., -SIDE // 4 :].max(2))
    return np.asarray(ends - np.median(steps, 2))


def _share_alike(strips: Floats, known: Floats) -> float:
    if not len(known):
        return 0
    (new, new_pattern), (old, pattern) = map(appearances, (strips, a_few_of(known, 400)))
    allowed = NOISE + _PATTERN_SLACK * np.minimum(new_pattern[:, None], pattern)
    return float((distances(new, old) < allowed).any(1).mean())
