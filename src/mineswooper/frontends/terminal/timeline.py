"""Draws a replay's slider as one line of text."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from mineswooper.app.view import Sign, Timeline
from mineswooper.frontends.terminal.lines import Line, Word
from mineswooper.pictures.signs import MOMENT_LETTERS

_COLOURED_AS = {"mistake": Sign.MINE, "guess": Sign.CLUE}
_HEIGHTS = "_.-'^"
"""The win chance, a fifth to a character."""


def timeline_line(timeline: Timeline, width: int, seek: Callable[[int], None]) -> Line:
    """Return a replay's slider as a line of clickable characters.

    A click seeks to that part of the game, or to the key moment marked there.
    """
    last = max(width - 3, 1)

    def column_of(step: int) -> int:
        return round(step * last / max(timeline.length, 1))

    here = column_of(timeline.step)
    words = [
        Word(_height_at(timeline, step) or ("=" if column < here else "-"), partial(seek, step))
        for column in range(last + 1)
        for step in [round(column * timeline.length / last)]
    ]
    taken: set[int] = set()
    for step, kind in timeline.marks:
        # They come worst first, so it is a lesser one that gives way in a crowd.
        if taken.isdisjoint(range((column := column_of(step)) - 1, column + 2)):
            taken.add(column)
            sign = _COLOURED_AS.get(kind)
            words[column] = Word(MOMENT_LETTERS[kind], partial(seek, step), "heading", sign)
    words[here] = Word("O", partial(seek, timeline.step), "button")
    return [Word(" "), *words]


def _height_at(timeline: Timeline, step: int) -> str:
    for (start, first), (end, last) in pairwise(timeline.chances):
        if start <= step <= end:
            chance = first + (last - first) * (step - start) / max(end - start, 1)
            return _HEIGHTS[min(int(chance * len(_HEIGHTS)), len(_HEIGHTS) - 1)]
    return ""
