"""Neighbourhoods and connected regions of a mask."""

import numpy as np
from numpy.typing import NDArray

from mineswooper.vision.geometry import Mask


def touching(mask: Mask) -> NDArray[np.intp]:
    """How many of each place's eight neighbours are in the mask."""
    padded = np.pad(mask, 1).astype(np.intp)
    rows: NDArray[np.intp] = padded[:-2] + padded[1:-1] + padded[2:]
    return rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - mask


def components(mask: Mask) -> NDArray[np.intp]:
    """Label the connected regions of a mask from 1, with 0 outside the mask.

    Places that touch diagonally are connected.
    """
    _, starts, stops, regions = _runs(mask)
    labels = np.zeros(mask.shape, np.intp)
    labels[mask] = np.repeat(regions + 1, stops - starts)
    return labels


def bounds(mask: Mask) -> NDArray[np.intp]:
    """Return a row for each region: its top, bottom, left and right."""
    rows, starts, stops, regions = _runs(mask)
    order = np.argsort(regions, kind="stable")
    firsts = np.flatnonzero(np.diff(regions[order], prepend=-1))
    ends = (np.minimum, rows), (np.maximum, rows + 1), (np.minimum, starts), (np.maximum, stops)
    return np.stack([pick.reduceat(values[order], firsts) for pick, values in ends], 1)


def _runs(mask: Mask) -> tuple[NDArray[np.intp], ...]:
    """Return the row, start, stop and region of each horizontal run."""
    width = mask.shape[1] + 2
    padded = np.pad(mask, ((0, 0), (1, 1))).ravel()
    starts, stops = np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2).T
    first = np.searchsorted(stops, starts + width)
    counts = (np.searchsorted(starts, stops + width, "right") - first).clip(0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(counts.sum()) + np.repeat(first - counts.cumsum() + counts, counts)
    roots = np.arange(len(starts))
    while (roots[upper] != roots[lower]).any():
        pairs = roots[upper], roots[lower]
        np.minimum.at(roots, np.maximum(*pairs), np.minimum(*pairs))
        while (roots != (shorter := roots[roots])).any():
            roots = shorter
    return starts // width, starts % width, stops % width, np.unique(roots, return_inverse=True)[1]
