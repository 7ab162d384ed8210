"""Parses a range of 3BV, and finds a seed whose board falls within it."""

import re
from collections.abc import Callable, Sequence

from mineswooper.board.grid import Grid, whole_number
from mineswooper.deal.chance import random_words
from mineswooper.errors import BadField, TooHard
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop
from mineswooper.support.words import quoted

Range = tuple[int, int]
_MOST_DEALS, _MOST_PATCHES = 20_000, 10_000_000


def bbbv_range(asked: str | int | Sequence[int]) -> Range:
    """Return the lowest and highest 3BV of a range given as a pair, a number, or text such as
    `100-130` or `120`.
    """
    ends = [asked] if isinstance(asked, int) else asked
    if isinstance(ends, str):
        typed = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:[-\u2013,]|to|\.\.)\s*(\d{1,9})\s*)?", ends)
        ends = [int(each) for each in typed.groups() if each] if typed else []
    numbers = [whole_number(each, "3BV") for each in ends]
    if len(numbers) not in (1, 2) or not 0 <= numbers[0] <= numbers[-1] > 0:
        raise BadField(_("a range of 3BV is such as 100-130, not {given}", given=quoted(asked)))
    return numbers[0], numbers[-1]


def seed_within(wanted: Range, grid: Grid, seed: int, deal: Callable[[int], bytes]) -> int:
    """Derive seeds from a seed, and return the first whose board's 3BV is in the range."""
    from mineswooper.board.bbbv import Bbbv

    met = set()
    for each in random_words(seed, min(_MOST_DEALS, _MOST_PATCHES // grid.area)).tolist():
        check_stop()
        met.add(bbbv := Bbbv(grid, deal(each)).total)
        if wanted[0] <= bbbv <= wanted[1]:
            return int(each)
    raise TooHard(
        _(
            "no board with a 3BV from {least} to {most} was found; those of this board ran from "
            "{lowest} to {highest}",
            least=wanted[0],
            most=wanted[1],
            lowest=min(met),
            highest=max(met),
        )
    )
