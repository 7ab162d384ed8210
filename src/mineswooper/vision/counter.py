"""Reads the mine total from the counter in a screenshot.

A wrong total could make the solver call a mine safe. So a number is used only if something shows
that it is the counter: an icon or a word beside it, the classic red display, or a timer next to it.
Any other number that fits the field is only offered to the player.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from mineswooper.vision.geometry import Box, Lattice, Pixels
from mineswooper.vision.labels import gap_between, words_around
from mineswooper.vision.text import CLOCK, FLAG, MINE, Word

_SURE = 0.8
_DENSITIES = 0.06, 0.36
_NEAR_MISS = 3
"""A total this close to a level's own is more likely a misread flag than a custom game."""
_MOST_OFFERED = 2
_COUNT, _FRACTION = re.compile(r"-?\d{1,3}"), re.compile(r"(-?\d{1,3})/(\d{1,3})")
_TIME = re.compile(r"\d+(?::\d\d)+(?:\.\d+)?|\d+\.\d+s?|\d+s")
_KINDS = {
    "left": re.compile(r".*(?:left|remain).*"),
    "mines": re.compile(r"(?:mines?|bombs?):?"),
    "flags": re.compile(rf"{FLAG}|(?:flag|mark)\w*:?"),
    "mine": re.compile(MINE),
    "time": re.compile(rf"{CLOCK}|(?:time|sec|elapsed)\w*:?|s"),
    "other": re.compile(r"[a-z]{2,}:?"),
}


class Total(NamedTuple):
    sure: int | None = None
    offered: tuple[int, ...] = ()


class _Number(NamedTuple):
    word: Word
    label: str
    """The kind of the icon or word that it belongs to, or nothing."""


def total_in(
    pixels: Pixels, field: Lattice, marks: int, usual: int | None, fits: Callable[[int], bool]
) -> Total:
    """Return the mine total read from around the field, or if that is unsure, the totals to offer
    the player.

    `marks` is the number of flags, `usual` the total of the standard level of this size, and `fits`
    tests whether a total is consistent with the position.
    """
    area, words = field.down.patches * field.across.patches, _joined(words_around(pixels, field))

    def is_possible(total: int) -> bool:
        return _DENSITIES[0] * area <= total <= _DENSITIES[1] * area and fits(total)

    numbers = [
        _Number(word, "left" if _is_classic(pixels, word, field.box()) else _label_of(word, words))
        for word in sorted(words, key=lambda each: gap_between(each.box, field.box()))
        if any(form.fullmatch(word.text) for form in (_COUNT, _FRACTION, _TIME))
    ]
    told, inferred, offered = set[int](), set[int](), list[int]()
    for number in numbers:
        totals = [total for total in _totals(number, marks, numbers) if is_possible(total)]
        totals = [usual] if usual in totals else totals
        offered += totals
        if len(totals) == 1 and _says_it_counts(number, marks, usual):
            told.add(totals[0])
        elif len(totals) == 1 and _is_beside_a_timer(number, numbers, marks, usual, is_possible):
            inferred.add(totals[0])
    is_labelled = any(each.label in ("left", "mines", "mine") for each in numbers)
    sure = told if told or is_labelled else inferred
    if len(sure) == 1 and not (usual and 0 < abs(min(sure) - usual) <= _NEAR_MISS):
        return Total(min(sure))
    if offered and usual and is_possible(usual):
        offered.insert(0, usual)
    offered = [*sure, *offered]
    return Total(None, tuple(dict.fromkeys(offered))[:_MOST_OFFERED])


def _totals(number: _Number, marks: int, numbers: list[_Number]) -> Iterator[int]:
    """Yield the mine totals that a number could imply, if it is the counter."""
    (text, _, _), label = number
    if (fraction := _FRACTION.fullmatch(text)) and label != "time":
        # `0/40` may be of anything, where a label does not say.
        if int(fraction[1]) in (marks, int(fraction[2]) - marks) and (marks or label != "other"):
            yield int(fraction[2])
        return
    if label in ("time", "other") or not _COUNT.fullmatch(text):
        return
    count, has_mines = int(text), any(each.label.startswith("mine") for each in numbers)
    if label == "flags" and count == marks and has_mines:
        return
    yield count + marks
    # Some games show the total itself, and count the flags that are placed beside it.
    may_be_total = any(each.label == "flags" and each.word.text == str(marks) for each in numbers)
    if not _is_round(count + marks):
        may_be_total |= label == "mines" or (label == "mine" and _is_round(count))
    if marks and may_be_total and label != "left":
        yield count


def _is_round(total: int) -> bool:
    return total % 5 == 0 or total == 99


def _says_it_counts(number: _Number, marks: int, usual: int | None) -> bool:
    text, _, sureness = number.word
    if fraction := _FRACTION.fullmatch(text):
        return sureness > _SURE or int(fraction[2]) == usual
    is_flags_placed = number.label == "flags" and int(text) == marks and 2 * marks != usual
    return sureness > _SURE and bool(number.label) and not is_flags_placed


def _is_beside_a_timer(
    number: _Number,
    numbers: list[_Number],
    marks: int,
    usual: int | None,
    is_possible: Callable[[int], bool],
) -> bool:
    """Whether a number has no label and is paired with exactly one other number, which can only be
    the timer.
    """
    partners = [
        each for each in numbers if each is not number and _are_paired(each.word, number.word)
    ]
    if number.label or number.word.sureness < _SURE or len(partners) != 1:
        return False
    (other, _, sureness), label = partners[0]
    if label == "time" or _TIME.fullmatch(other):
        return True
    is_clear = sureness > _SURE and _COUNT.fullmatch(other) and not is_possible(int(other) + marks)
    return bool(is_clear) and int(number.word.text) + marks == usual


def _are_paired(one: Word, other: Word) -> bool:
    a, b = one.box, other.box
    in_a_row = a.top < b.bottom and b.top < a.bottom and 0.6 < a.height / b.height < 1.6
    return in_a_row or gap_between(a, b) < 2 * max(a.height, b.height)


def _is_classic(pixels: Pixels, word: Word, field: Box) -> bool:
    """Whether a word is the classic mine counter: three red digits on black, above the left half of
    the field.
    """
    is_placed = word.box.bottom < field.top and word.box.right < field.left + field.width / 2
    if not (is_placed and len(word.text) == 3 and word.box.left > field.left - word.box.width):
        return False
    colours = word.box.within(pixels).reshape(-1, 3)
    return bool(np.median(colours[:, 1:].max(1)) < 70 and np.quantile(colours[:, 0], 0.9) > 130)


def _joined(words: list[Word]) -> list[Word]:
    """Merge neighbouring words that form one fraction or time, such as `3 / 10` or `0 : 41`."""
    words = sorted(words, key=lambda each: each.box.left)
    joined: list[Word] = []
    for word in map(_as_digits, words):
        start = next((each for each in joined if _runs_on(each, word)), None)
        if start is None:
            joined.append(word)
        else:
            box, sureness = start.box._replace(right=word.box.right), min(start[2], word.sureness)
            joined[joined.index(start)] = Word(start.text + word.text, box, sureness)
    return joined


def _as_digits(word: Word) -> Word:
    """Return a numeric word with each misread `l` replaced by 1, and each `o` by 0.

    Other words are unchanged.
    """
    is_numeric = re.fullmatch(r"[/:.lo]*\d[\d/:.lo]*", word.text)
    return word._replace(text=word.text.replace("l", "1").replace("o", "0")) if is_numeric else word


def _runs_on(start: Word, rest: Word) -> bool:
    is_near = (
        _are_in_line(start.box, rest.box) and gap_between(start.box, rest.box) < rest.box.height
    )
    return is_near and bool(re.fullmatch(r".*\d(?: [/:]\d*|[/:] \d+)", f"{start.text} {rest.text}"))


def _are_in_line(one: Box, other: Box) -> bool:
    return (
        min(one.bottom, other.bottom) - max(one.top, other.top) > min(one.height, other.height) / 2
    )


def _label_of(number: Word, words: list[Word]) -> str:
    """Return the kind of the word or icon that labels a number, such as `mines` or `time`, or an
    empty string.

    It is the nearest label on the same line, or else above or below. A near tie between `time` and
    another kind gives `other`.
    """
    box, found = number.box, []
    for word in words:
        kind = next((kind for kind, form in _KINDS.items() if form.fullmatch(word.text)), "")
        gap = gap_between(word.box, box) / box.height
        if not kind or word.box.height < 0.35 * box.height or word.sureness < 0.6:
            continue
        is_before = word.box.left < box.left
        # Menus and buttons lie all around a counter, so only what is close can disown it.
        if kind == "other" and gap > (1 if _are_in_line(word.box, box) else 0.55):
            continue
        if _are_in_line(word.box, box) and gap < 2.2 and (is_before or word.text[-1] != ":"):
            found.append((gap + 0.4 * (not is_before) - word.text.endswith(":"), kind))
        elif word.box.left < box.right and box.left < word.box.right and gap < 1.3:
            found.append((gap + (1.5 if word.box.top < box.top else 2.2), kind))
    (gap, kind), (next_gap, next_kind) = sorted([*found, (9, ""), (9, "")])[:2]
    if next_kind == "left" and next_gap < 3:
        return "left" if kind != "time" else kind
    return (
        "other"
        if next_gap - gap < 0.3 and "time" in (kind, next_kind) and kind != next_kind
        else kind
    )
