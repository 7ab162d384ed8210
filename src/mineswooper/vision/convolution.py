"""Runs a small convolutional network in NumPy. `training/reader` fits the weights."""

import io
import pkgutil
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mineswooper.support.cancellation import check_stop
from mineswooper.vision.geometry import Floats

_LEAST_CONTRAST = 4.0


class Convolution(NamedTuple):
    height: int
    width: int
    stride: int
    channels: int


@dataclass(frozen=True)
class Network:
    file: str
    layers: tuple[Convolution, ...]
    """The channels of the last layer are the classes."""
    inset: int
    """How many of a picture's outer pixels are left out when its contrast is measured."""

    def normalised(self, pictures: Floats) -> Floats:
        """Return the pictures with each one's mean colour subtracted and its contrast scaled, since
        both differ from skin to skin.
        """
        count, height, width = pictures.shape[:3]
        middle = pictures[:, self.inset : -self.inset, self.inset : -self.inset]
        # NumPy is several times quicker with the colours first, and then with whole rows.
        colours = np.ascontiguousarray(middle.transpose(0, 3, 1, 2)).reshape(count, 3, -1)
        contrast = np.sqrt(colours.var(2).mean(1))[:, None, None] + _LEAST_CONTRAST
        rows = pictures.reshape(count, height, -1) - np.tile(colours.mean(2), width)[:, None]
        return np.asarray((rows / contrast).clip(-5, 5), np.float32).reshape(pictures.shape)

    def chances(self, pictures: Floats) -> Floats:
        """Return the chance of each class, by picture, row and column."""
        check_stop()
        values = self.normalised(pictures)
        for layer, (weights, bias) in zip(self.layers, self._weights, strict=True):
            views = sliding_window_view(values, (layer.height, layer.width), (1, 2))
            views = views[:, :: layer.stride, :: layer.stride]
            columns = np.moveaxis(views, 3, -1).reshape(-1, weights.shape[1])
            scores = (columns @ weights.T + bias).reshape(*views.shape[:3], -1)
            values = np.maximum(scores, 0)
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        return np.asarray(odds / odds.sum(-1, keepdims=True))

    @cached_property
    def _weights(self) -> list[tuple[Floats, Floats]]:
        data = pkgutil.get_data(__package__, self.file) or b""
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            arrays = [file[f"arr_{index}"].astype(np.float32) for index in range(len(file))]
        return list(zip(arrays[::2], arrays[1::2], strict=True))
