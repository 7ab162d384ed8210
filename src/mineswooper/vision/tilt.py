"""Straightening a picture whose lines all lean the same way."""

import math

import numpy as np

from mineswooper.vision.geometry import Pixels

_SMALLEST_TILT = math.radians(1)
_LEAST_AGREEMENT = 0.2
_MOST_PIXELS = 2_500_000


def straightened(pixels: Pixels) -> Pixels | None:
    """Return the picture rotated so that its lines are level, and shrunk if it is large.

    Return None if it is straight already, or has no clear lines.
    """
    step = math.ceil(math.sqrt(pixels.shape[0] * pixels.shape[1] / _MOST_PIXELS))
    pixels = pixels[::step, ::step]
    if min(pixels.shape[:2]) < 32 or abs(tilt := _tilt(pixels)) < _SMALLEST_TILT:
        return None
    return _turned(pixels, tilt)


def _tilt(pixels: Pixels) -> float:
    grey = pixels.sum(2, dtype=np.float32)
    for _ in range(4):  # A blur, so that the steps of a slanting line do not pass for straight.
        grey = (grey[:-2] + 2 * grey[1:-1] + grey[2:]).T / 4
    slopes = (grey[1:-1, 2:] - grey[1:-1, :-2]) + 1j * (grey[2:, 1:-1] - grey[:-2, 1:-1])
    slopes = slopes[np.abs(slopes) > 12]
    # Four times the angle is the same for all four sides of a square.
    angles = np.angle(slopes**4)
    mean = np.exp(1j * angles).sum() / max(len(angles), 1)
    if abs(mean) < _LEAST_AGREEMENT:
        return 0
    offsets = np.angle(np.exp(1j * (angles - np.angle(mean))))
    return float(np.angle(mean) + np.median(offsets[np.abs(offsets) < 0.4])) / 4


def _turned(pixels: Pixels, angle: float) -> Pixels:
    """Return the picture rotated about its centre by `angle` radians, with black in the corners
    that this uncovers.
    """
    height, width = pixels.shape[:2]
    down, across = np.ogrid[:height, :width]
    down, across = (down - height / 2).astype(np.float32), (across - width / 2).astype(np.float32)
    ys = height / 2 + across * math.sin(angle) + down * math.cos(angle)
    xs = width / 2 + across * math.cos(angle) - down * math.sin(angle)
    top, left = ys.astype(int).clip(0, height - 2), xs.astype(int).clip(0, width - 2)
    y, x = (ys - top)[..., None].astype(np.float32), (xs - left)[..., None].astype(np.float32)
    upper = pixels[top, left] * (1 - x) + pixels[top, left + 1] * x
    lower = pixels[top + 1, left] * (1 - x) + pixels[top + 1, left + 1] * x
    is_inside = (ys >= 0) & (ys <= height - 1) & (xs >= 0) & (xs <= width - 1)
    return np.asarray((upper * (1 - y) + lower * y) * is_inside[..., None], np.uint8)
