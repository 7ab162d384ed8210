"""Compresses a `Trace` of the mouse pointer into base64 text for a saved game, and back.

See `docs/formats.md`.
"""

import base64
import zlib

import numpy as np

from mineswooper.errors import BadFile
from mineswooper.game.trace import MOST_EVENTS, Mouse, Trace
from mineswooper.messages import _

_BYTES_AN_EVENT = 16


def packed(trace: Trace) -> str:
    steps = np.diff(trace.events, axis=0, prepend=0).astype("<i4")
    unsigned = (steps << 1) ^ (steps >> 31)  # So that a small step back has no high bytes either.
    return base64.b64encode(zlib.compress(unsigned.view(np.uint8).T.tobytes(), 1)).decode()


def unpacked(pixels: int, text: str) -> Trace:
    inflating = zlib.decompressobj()
    try:
        data = inflating.decompress(base64.b64decode(text), MOST_EVENTS * _BYTES_AN_EVENT + 1)
        planes = np.frombuffer(data, np.uint8).reshape(_BYTES_AN_EVENT, -1)
    except (ValueError, zlib.error):
        raise BadFile(_("its pointer's path cannot be read")) from None
    unsigned = np.ascontiguousarray(planes.T).view("<u4")
    steps = (unsigned >> 1).astype(np.int32) ^ -(unsigned & 1).astype(np.int32)
    events = steps.cumsum(0, np.int32).astype(np.int64)
    if not (inflating.eof and 0 < pixels < 2**16 and np.isin(events[:, 1], list(Mouse)).all()):
        raise BadFile(_("its pointer's path cannot be"))
    return Trace(pixels, events)
