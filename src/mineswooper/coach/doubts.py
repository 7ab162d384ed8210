"""Chooses what to ask the player, and which safe patch to prefer, when a screenshot may be misread
or cut off.
"""

from dataclasses import replace
from functools import reduce

from mineswooper.board.crop import Crop
from mineswooper.board.grid import MAX_SIDE, RowCol
from mineswooper.board.position import COVERED
from mineswooper.board.sides import SIDES
from mineswooper.errors import Contradiction
from mineswooper.solver.analysis import analyze

Doubt = str | RowCol
"""A side that may be the field's edge, or a patch that may be misread."""

_MOST_WEIGHED = 40


def confirmed(crop: Crop, doubt: Doubt) -> Crop:
    """Return the crop with a doubt removed: the side is the edge, or the patch was read rightly."""
    if isinstance(doubt, str):
        return crop.with_side(doubt, goes_on=False)
    return replace(crop, doubtful=tuple(each for each in crop.doubtful if each != doubt))


def doubts_in_the_way(crop: Crop) -> list[Doubt]:
    """Return a minimal list of doubts (uncertain edges or patches) which, if the player confirmed
    them, would let a patch be proved safe.

    The list is empty if a patch is provably safe already, or if confirming would not help.
    """

    def safe_with(doubts: list[Doubt]) -> frozenset[RowCol] | None:
        return _safe(reduce(confirmed, doubts, crop))

    if not (crop.unsure or crop.doubtful) or _safe(crop) != frozenset():
        return []
    # An open patch tells more than a covered one, so those are weighed first and dropped last.
    patches = sorted(crop.doubtful, key=lambda place: crop.shows(place) >= COVERED)
    needed: list[Doubt] = []
    weighed: list[Doubt] = [*crop.unsure, *patches[:_MOST_WEIGHED]]
    for doubt in weighed:
        if safe_with([*needed, doubt]) is not None:
            needed.append(doubt)
    if not safe_with(needed):
        return []
    for doubt in needed[::-1]:
        if safe_with(fewer := [each for each in needed if each != doubt]):
            needed = fewer
    return needed


def safe_without_edges(crop: Crop) -> list[int]:
    """Return the patches of the crop's position that are safe even if the field continues past all
    four sides.
    """
    grid = crop.visible.grid
    if grid.form or max(grid.width, grid.height) + 2 > MAX_SIDE:
        return []
    edgeless = crop.with_cut(SIDES)
    return [crop.outward(edgeless.shifted(place)) for place in _safe(edgeless) or ()]


def possible_totals(crop: Crop) -> list[int]:
    """Return the crop's candidate mine totals that are consistent with its position.

    There are none if the field is cut off.
    """
    totals = () if crop.cut else crop.totals
    return [total for total in totals if _safe(crop.with_total(total)) is not None]


def _safe(crop: Crop) -> frozenset[RowCol] | None:
    """Return the crop's provably safe patches, or None if no layout of mines fits it."""
    try:
        return analyze(crop.position).safe
    except Contradiction:
        return None
