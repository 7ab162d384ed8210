"""Encodes a patch's chance of a mine as one byte, and gives each such code a figure and a colour.

The colours run from blue through yellow to orange, which people with any common colour blindness
can tell apart.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# An open patch has the code 0. The others stay clear of the values of `Face`.
_EXACT, _ESTIMATED = 32, 144
INTERIOR = 250
"""The code of an untouched patch, which has its region's tint but no figure of its own."""
# Within each: proved safe, under 1%, 1% to 99%, over 99%, and a proved mine.
_SAFE, _MINED = 0, 102
CODES = (*range(_EXACT, _EXACT + _MINED + 1), *range(_ESTIMATED + 1, _ESTIMATED + _MINED), INTERIOR)
_DEEPEST = 2
_SCALE = ((1, "#8fcbee"), (17, "#f5ecb0"), (51, "#fdbb63"), (101, "#ee7f33"))


class Look(NamedTuple):
    fill: str
    text: str = ""
    ink: str = "#14161c"


def certainty(code: int) -> bool | None:
    """Return True if an odds code means a proved mine, False if proved safe, and None otherwise."""
    return {_EXACT + _SAFE: False, _EXACT + _MINED: True}.get(code)


def is_odds(code: int) -> bool:
    return code >= _EXACT


def odds_codes(probabilities: NDArray[np.float64], *, exact: bool) -> bytes:
    import numpy as np

    chances = probabilities.ravel()
    codes = np.rint(np.nan_to_num(chances) * 100) + 1 + (_EXACT if exact else _ESTIMATED)
    codes[chances == 0], codes[chances == 1] = _EXACT + _SAFE, _EXACT + _MINED
    codes[np.isnan(chances)] = 0
    return bytes(codes.astype(np.uint8))


def thinned(
    codes: bytes, count_neighbours: Callable[[NDArray[np.uint8]], NDArray[np.uint8]]
) -> tuple[bytes, int]:
    """Return the odds codes with the repeated figure hidden on all but one of the patches that
    touch no number, and also those patches' shared code.
    """
    import numpy as np

    def shrunk(kept: NDArray[np.bool_]) -> NDArray[np.bool_]:
        return np.asarray(kept & (count_neighbours((~kept).view(np.uint8)) == 0))

    plane = np.frombuffer(codes, np.uint8)
    interior = shrunk(plane > 0)
    code = int(plane[interior][0]) if interior.any() else 0
    if code in (0, _EXACT + _SAFE, _EXACT + _MINED):
        return codes, code
    deep = interior
    for _ in range(_DEEPEST):
        deep = deeper if (deeper := shrunk(deep)).any() else deep
    spots = np.flatnonzero(deep)
    thin = np.where(interior, np.uint8(INTERIOR), plane)
    thin.flat[spots[len(spots) // 2]] = code
    return thin.tobytes(), code


def odds_look(code: int) -> Look:
    if code == INTERIOR:
        return Look("#d5dbe6")
    estimated = code >= _ESTIMATED
    step = code - (_ESTIMATED if estimated else _EXACT)
    if step == _SAFE:
        return Look("#1b63b5", "0", "#ffffff")
    if step == _MINED:
        return Look("#8a2c06", "100", "#ffffff")
    figure = {1: "<1", _MINED - 1: ">99"}.get(step, f"{'~' if estimated else ''}{step - 1}")
    (low, start), (high, end) = next(pair for pair in pairwise(_SCALE) if step <= pair[1][0])
    return Look(_blend(start, end, (step - low) / (high - low)), figure)


def _blend(start: str, end: str, share: float) -> str:
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
