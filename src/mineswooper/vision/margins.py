"""Finds the plain margin around a picture, such as a screenshot gets when pasted into a post."""

import numpy as np

from mineswooper.vision.geometry import Box, Pixels

_BORDER = 1
"""A thin line may be drawn around a margin. This is its widest, in pixels."""
_FIRST_BATCH = 16


def inside_margins(pixels: Pixels, tolerance: int) -> Box:
    """Return the bounds of a picture without its plain margins.

    A margin ends where pixels differ from its colour by more than `tolerance`.
    """
    height, width = pixels.shape[:2]
    top, bottom, left, right = (
        _depth(lines, tolerance)
        for lines in (pixels, pixels[::-1], pixels.swapaxes(0, 1), pixels.swapaxes(0, 1)[::-1])
    )
    return Box(top, height - bottom, left, width - right)


def _depth(lines: Pixels, tolerance: int) -> int:
    """Return the width of a margin: how many leading lines are of one colour, allowing for a thin
    border outside them.
    """
    outer = _plain_lines(lines, tolerance)
    if 0 < outer <= _BORDER and len(lines) > outer and lines.shape[1] > 4 * _BORDER:
        inner = _plain_lines(lines[outer:, _BORDER:-_BORDER], tolerance)
        return outer + inner
    return outer


def _plain_lines(lines: Pixels, tolerance: int) -> int:
    colour, done = np.median(lines[0], 0).astype(np.int16), 0
    while done < len(lines):
        batch = lines[done : 2 * done + _FIRST_BATCH]
        differing = (np.abs(batch - colour) > tolerance).any(2).sum(1)
        if (is_busy := differing > 2).any():
            return done + int(is_busy.argmax())
        done += len(batch)
    return done
