"""Finds the regions of a picture that repeat both across and down, and fits a lattice (an evenly
spaced grid of patches) to each.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.support.cancellation import check_stop
from mineswooper.vision.geometry import Box, Floats, Lattice, Mask, Pixels, Ruling
from mineswooper.vision.regions import components

_LAGS = np.arange(4, 26)
"""The pitches that are looked for. Halving the picture, again and again, finds the larger ones."""
_BLOCK, _STRIDE = 24, 4
_LEAST_ECHO, _QUIET = 0.12, 0.004
_MOST_HUNCHES, _SMALLEST_PITCH = 12, 10
_HARMONICS = np.arange(1, 7)
_MOST_STRETCH = 1.42
"""Patches may be 3:4 either way, and a lag is only a whole number."""
_OBLONG_WEIGHT = 0.7


class Hunch(NamedTuple):
    strength: float
    pitches: tuple[float, float]
    """Down and across."""
    slack: float
    """How far out a pitch may be, as a share of it."""
    box: Box


def hunches(pixels: Pixels) -> list[Hunch]:
    """Return guesses at where a grid of patches lies in a picture, each with a region and a patch
    size, the likeliest first.
    """
    found: list[Hunch] = []
    edges, scale = [_edges(pixels.swapaxes(0, 1)), _edges(pixels)], 1
    while min(each.shape[1] for each in edges) >= 2 * _BLOCK:
        check_stop()
        down, across = (_echoes(each) for each in edges)
        found += _hunches_at(down.swapaxes(1, 2), across, scale)
        edges, scale = [_halved(each) for each in edges], 2 * scale
    kept: list[Hunch] = []
    for hunch in sorted(found, reverse=True):
        if not any(_is_same(hunch, other) for other in kept):
            kept.append(hunch)
    return kept[:_MOST_HUNCHES]


def _is_same(one: Hunch, other: Hunch) -> bool:
    (a, b), ratios = (one.box, other.box), np.divide(one.pitches, other.pitches)
    overlap = a.top < b.bottom and b.top < a.bottom and a.left < b.right and b.left < a.right
    return overlap and bool((np.abs(ratios - 1) < 0.06).all())


def _edges(pixels: Pixels) -> Floats:
    """Return the strength of the colour change between neighbouring pixels, along every few rows.

    The scale is logarithmic, so a faint edge counts nearly as much as a strong one.
    """
    steps: NDArray[np.int16] = np.abs(
        np.diff(pixels[_STRIDE // 2 :: _STRIDE].astype(np.int16), axis=1)
    )
    total = steps[..., 0] + steps[..., 1] + steps[..., 2]
    return np.asarray(np.log1p(total.astype(np.float32) / 12))


def _halved(edges: Floats) -> Floats:
    even = edges[: len(edges) // 2 * 2, : edges.shape[1] // 2 * 2]
    lines = (even[::2] + even[1::2]) / 2
    return np.maximum(lines[:, ::2], lines[:, 1::2])


def _echoes(edges: Floats) -> Floats:
    """Return the local autocorrelation of the edges, by shift and block of pixels: how well the
    edges around a block match themselves when moved by that shift.
    """
    width, lines = edges.shape[1], _BLOCK // _STRIDE
    padded = np.pad(edges, ((0, 0), (4, 4)), "edge")
    near = padded[:, 3:-5] + 2 * edges + padded[:, 5:-3]
    ridges = near / 4 - sum(padded[:, at : at + width] for at in range(0, 9, 2)) / np.float32(5)
    spare, blocks = int(_LAGS[-1]), (-(-len(edges) // lines), -(-width // _BLOCK))
    ridges = np.pad(ridges, ((0, -len(edges) % lines), (spare, spare + -width % _BLOCK)))

    def overlap(lag: int) -> Floats:
        first, second = (
            ridges[:, at : at + blocks[1] * _BLOCK].reshape(blocks[0], lines, -1)
            for at in (spare - lag // 2, spare - lag // 2 + lag)
        )
        sums = np.einsum("ijk,ijk->ik", first, second).reshape(*blocks, _BLOCK).sum(2)
        return _around(sums)

    energy = overlap(0) + _QUIET * 9 * lines * _BLOCK
    echoes = np.stack([overlap(lag) / energy for lag in _LAGS.tolist()])
    # Dithering repeats every 4 pixels, and would pass for a grid.
    dither = echoes[0:12:4].min(0).clip(0)
    return np.asarray(echoes - dither)


def _around(blocks: Floats) -> Floats:
    padded = np.pad(blocks, 1)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]


def _hunches_at(down: Floats, across: Floats, scale: int) -> Iterator[Hunch]:
    rows, cols = np.minimum(down.shape, across.shape)[1:]
    down, across = down[:, :rows, :cols].clip(0), across[:, :rows, :cols].clip(0)
    stretch = np.maximum.outer(_LAGS, _LAGS) / np.minimum.outer(_LAGS, _LAGS)
    weights = np.where(stretch == 1, 1, _OBLONG_WEIGHT * (stretch < _MOST_STRETCH))
    partner = np.stack([(down[row > 0] * row[row > 0, None, None]).max(0) for row in weights])
    excess = (np.sqrt(across * partner) - _LEAST_ECHO).clip(0) ** 2
    for index in range(1, len(_LAGS) - 1):
        own = excess[index]
        is_peak = (own >= excess[index - 1]) & (own >= excess[index + 1])
        if _LAGS[index] * scale < _SMALLEST_PITCH or not (own * is_peak).any():
            continue
        labels = components(own > (own * is_peak).max() / 8)
        totals = np.bincount(labels.ravel(), (own * is_peak).ravel())
        for label in np.argsort(-totals[1:])[:2] + 1:
            ys, xs = np.nonzero(labels == label)
            box = np.array([ys.min(), ys.max() + 1, xs.min(), xs.max() + 1]) * _BLOCK * scale
            # In patches, so that a pitch is tried before its multiples.
            strength = totals[label] * _BLOCK / _LAGS[index] * scale**0.5
            lags = _LAGS[[int(np.argmax(weights[index] * (down[:, ys, xs] @ own[ys, xs]))), index]]
            pitches = float(lags[0] * scale), float(lags[1] * scale)
            yield Hunch(float(strength), pitches, 0.03 + 0.6 / lags.min(), Box(*box.tolist()))


def fitted(
    pixels: Pixels, box: Box, pitches: tuple[float, float], slack: float
) -> tuple[Lattice, Lattice]:
    """Fit two lattices to a region of a picture, with patch sizes near `pitches`, and return the
    likelier first.

    One has its lines on the long straight edges. The other centres its patches on the curves of the
    digits, and comes first where the edges give no clear patch size.
    """
    corner, part = (max(round(box.top), 0), max(round(box.left), 0)), box.within(pixels)
    edges = [_long_edges(part.swapaxes(0, 1), pitches[1]), _long_edges(part, pitches[0])]
    curves = _curves(part, min(pitches))
    tried = np.exp(np.arange(np.log(min(pitches)) - slack, np.log(max(pitches)) + slack, 0.0005))
    in_range = [np.abs(np.log(tried / pitch)) <= slack for pitch in pitches]
    by_edges = [_fit(*each, tried, _HARMONICS) for each in zip(edges, in_range, strict=True)]
    by_curves = [_fit(*each, tried, _HARMONICS[:2]) for each in zip(curves, in_range, strict=True)]
    of_edges = tried[_best(by_edges)]
    of_curves = tried[_best([a + b / 2 for a, b in zip(by_curves, by_edges, strict=True)])]
    lined = Lattice(*map(_ruling, edges, of_edges.tolist(), corner))
    down, across = map(_ruling, curves, of_curves.tolist(), corner)
    centred = Lattice(down.shifted(-0.5), across.shifted(-0.5))
    down_best, across_best = (tried[fit.argmax()] for fit in by_edges)
    is_square = abs(down_best / across_best - 1) < 0.015
    is_clear = is_square or np.abs(of_edges / of_curves - 1).mean() < 0.005
    return (lined, centred) if is_clear else (centred, lined)


def _best(fits: list[Floats]) -> list[int]:
    """Return the index of the best patch size for each of the two axes.

    Both get the same size, for square patches, unless an axis clearly fits another better.
    """
    common = int(np.argmax(fits[0] + fits[1]))
    return [common if fit[common] > 0.8 * fit.max() else int(fit.argmax()) for fit in fits]


def _curves(pixels: Pixels, pitch: float) -> list[Floats]:
    """For each row and each column: how much of it is on an edge that slants."""
    step = max(int(pitch / 24), 1)
    grey = pixels[::step, ::step].sum(2, dtype=np.int16)
    rising, falling = grey[1:, :-1] - grey[:-1, 1:], grey[1:, 1:] - grey[:-1, :-1]
    slant = np.log1p(np.abs(np.abs(rising) - np.abs(falling)).astype(np.float32) / 60)
    return [slant.sum(axis).repeat(step) for axis in (1, 0)]


def _long_edges(pixels: Pixels, pitch: float) -> Floats:
    """For each gap between columns: how much of it is an edge that runs on for most of a patch."""
    lines = pixels[:: max(int(pitch / 8), 1)].astype(np.int16)
    steps = np.diff(lines, axis=1)
    run = min(max(round(0.7 * pitch / max(int(pitch / 8), 1)), 2), len(steps))
    steps = steps[: len(steps) // run * run].reshape(-1, run, *steps.shape[1:])
    steady = (steps.min(1).clip(0) - steps.max(1).clip(None, 0)).sum(2, dtype=np.float32)
    mean = np.abs(steps.sum(1, dtype=np.float32)).sum(2) / run
    profile = np.log1p((steady + mean / 20) / 10).sum(0)
    # One bold line, such as a window's border, must not outweigh the seams.
    ceiling = np.quantile(profile, 1 - 0.5 / pitch) if len(profile) else 0
    return np.asarray(profile.clip(None, ceiling), np.float32)


def _fit(profile: Floats, in_range: Mask, pitches: Floats, harmonics: NDArray[np.intp]) -> Floats:
    """Score how well each candidate spacing in `pitches` matches the repetition in `profile`,
    scaled so that the best scores 1.
    """
    size = max(2**15, 2 * len(profile))
    power = np.abs(np.fft.rfft(profile - profile.mean(), size)) ** 2
    bins = np.rint(size * harmonics[:, None] / pitches).astype(int)
    fit = (power[bins.clip(0, size // 2)] * (bins < size * 0.45)).sum(0) * in_range + 1e-9
    return np.asarray(fit / fit.max())


def _ruling(profile: Floats, pitch: float, origin: int) -> Ruling:
    turns = np.exp(2j * np.pi * (np.arange(len(profile)) + 1) / pitch)
    orders, phases = np.arange(1, 4)[:, None], np.arange(100) / 100
    waves = ((profile - profile.mean()) * turns**orders).sum(1, keepdims=True)
    waves = waves * np.exp(-2j * np.pi * orders * phases)
    # The two edges of a wide gap are mirrored about the line, and neither is the line itself.
    mirrored = (waves**2).real / (np.abs(waves) + 1e-9)
    fit = (1, 0.5, 0) @ waves.real + 0.3 * mirrored.sum(0)
    start = origin + float(phases[np.argmax(fit)]) * pitch
    return Ruling(start, pitch, 0).over(origin, origin + len(profile))
