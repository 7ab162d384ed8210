"""Finding and reading the words, numbers and icons around a field."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mineswooper.support.cancellation import check_stop
from mineswooper.vision.geometry import Box, Lattice, Mask, Pixels
from mineswooper.vision.regions import bounds
from mineswooper.vision.text import Word, words_in

_SMALLEST, _TALLEST = 0.18, 4.5
"""The height of a line, in patches."""
_FEWEST_PIXELS, _USUAL_PITCH = 6, 45
_REACH = 9
"""How far from the field to look, in patches."""
_MOST_BLOTS, _MOST_LINES, _LONGEST_LINE = 300, 70, 25
_LEGIBLE = 0.5


def words_around(pixels: Pixels, field: Lattice) -> list[Word]:
    box, pitch = field.box(), field.across.pitch
    reach = max(_REACH * pitch, (box.right - box.left) / 2)
    region, step = box.grown(reach), max(int(pitch / _USUAL_PITCH), 1)
    corner = np.array([max(round(side), 0) for side in (region.top, region.left)]).repeat(2)
    near, inner = region.within(pixels)[::step, ::step], Box(*(box - corner) / step)
    lines: list[Box] = []
    for mask in _masks(near):
        check_stop()
        inner.within(mask)[:] = False
        blots = _blots(mask, inner, pitch / step) * step + corner
        lines += [line for line in _lines(blots) if all(_overlap(line, old) < 0.8 for old in lines)]
    lines.sort(key=lambda line: gap_between(line, box))
    words = [word for line in lines[:_MOST_LINES] for word in words_in(pixels, line)]
    return _without_rivals([word for word in words if word.sureness > _LEGIBLE])


def gap_between(one: Box, other: Box) -> float:
    down = max(one.top - other.bottom, other.top - one.bottom, 0)
    return max(down, one.left - other.right, other.left - one.right)


def _masks(pixels: Pixels) -> Iterator[Mask]:
    """Yield several thresholdings of a picture, so that text of any colour stands out from its
    background in at least one.
    """
    red, green, blue = np.moveaxis(pixels, 2, 0)
    lightest, darkest = (pick(pick(red, green), blue) for pick in (np.maximum, np.minimum))
    yield red.astype(np.int16) - np.maximum(green, blue) > 140
    for plane, levels in ((lightest, (150, 95, 205)), (darkest, (110, 180))):
        for level in levels:
            yield from (plane > level, plane <= level)


def _blots(mask: Mask, field: Box, pitch: float) -> NDArray[np.intp]:
    """Return the bounding boxes of a mask's connected regions that could be letters, from left to
    right.
    """
    joined = mask.copy()  # The segments of a display's digit lie a little apart.
    joined[1:] |= mask[:-1]
    joined[:-1] |= mask[1:]
    boxes = bounds(joined) + np.array([1, -1, 0, 0])
    top, bottom, left, right = boxes.T
    heights, least = bottom - top, max(_SMALLEST * pitch, _FEWEST_PIXELS)
    fits = (heights >= least) & (heights < _TALLEST * pitch) & (right - left < 8 * heights)
    gaps = np.max(
        [top - field.bottom, field.top - bottom, left - field.right, field.left - right], 0
    )
    nearest = boxes[fits][np.argsort(gaps[fits])[:_MOST_BLOTS]]
    return np.asarray(nearest[np.argsort(nearest[:, 2])])


def _lines(blots: NDArray[np.intp]) -> list[Box]:
    lines: list[tuple[Box, Box]] = []
    for blot in map(Box._make, blots.tolist()):
        index = next((i for i, (_, last) in enumerate(lines) if _follows(blot, last)), None)
        line = blot if index is None else lines.pop(index)[0]
        top, bottom = min(line.top, blot.top), max(line.bottom, blot.bottom)
        lines.append((Box(top, bottom, line.left, max(line.right, blot.right)), blot))
    return [line for line, _ in lines if 0.15 < line.width / line.height < _LONGEST_LINE]


def _follows(blot: Box, last: Box) -> bool:
    shorter, taller = sorted((blot.height, last.height))
    shared = min(blot.bottom, last.bottom) - max(blot.top, last.top)
    is_near = -0.3 * shorter < blot.left - last.right < 0.95 * shorter
    return is_near and shared > 0.75 * shorter and taller < 1.55 * shorter


def _shared_area(one: Box, other: Box) -> float:
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(down, 0) * max(min(one.right, other.right) - max(one.left, other.left), 0)


def _overlap(one: Box, other: Box) -> float:
    return _shared_area(one, other) / max(each.height * each.width for each in (one, other))


def _without_rivals(words: list[Word]) -> list[Word]:
    """Keep one word from each set of overlapping readings, favouring wide and confident ones.

    A place may be read several times, and in part: the `59` of `0:59`, or the hole of a 0.
    """

    def is_rival(one: Word, other: Word) -> bool:
        smaller = min(each.box.height * each.box.width for each in (one, other))
        return _shared_area(one.box, other.box) > 0.4 * smaller

    kept: list[Word] = []
    for word in sorted(words, key=lambda each: -each.box.width * each.sureness**2):
        rival = next((each for each in kept if is_rival(each, word)), None)
        if rival is None:
            kept.append(word)
        elif len(word.text) == len(rival.text):
            sureness = max(rival.sureness, word.sureness)
            if word.text != rival.text:
                sureness = rival.sureness * (1 - word.sureness**4 / 2)
            kept[kept.index(rival)] = rival._replace(sureness=sureness)
    return kept
