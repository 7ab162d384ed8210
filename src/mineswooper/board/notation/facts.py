"""Parses lines that state a field's size, its mine total or its first probe.

Only a whole line counts. A total picked out of a sentence could be wrong, and make the solver call
a mine safe.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mineswooper.board.notation.lines import Line
from mineswooper.errors import BadFile
from mineswooper.messages import _

_LONGEST = 80
_SIZE = r"(?P<width>\d{1,9}) ?x ?(?P<height>\d{1,9})"
_TOTAL, _LEFT = r"(?P<total>\d{1,9})", r"(?P<left>-?\d{1,9})"
_EITHER = r"(?P<either>\d{1,9})"
_MINES = r"(?:mine|bomb)s?"
_KIND = r"(?:, (?:\S+ (?:rules|deal|start|guessing|guesses)|easy|medium|hard|evil))*"
_IS = r" ?[:= ] ?"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_SIZE}(?: ?[x/] ?(?:{_TOTAL}|\?)(?: hex)?(?: wrap)?)?",
        rf"{_EITHER} {_MINES}",
        rf"(?:{_MINES}|(?:mine|bomb)[ _]?count|(?:number of|num_?) ?{_MINES}){_IS}{_EITHER}",
        r"n ?= ?(?P<n>\d{1,9})",
        rf"(?:{_SIZE},? (?:with )?)?{_TOTAL} {_MINES}(?: in all| (?:in )?total)?{_KIND}",
        rf"(?:total|total {_MINES}|mine total|{_MINES} total){_IS}{_TOTAL}",
        rf"(?:{_MINES} (?:left|remaining)|remaining {_MINES}){_IS}{_LEFT}",
        rf"{_MINES}{_IS}{_LEFT} (?:left|remaining)",
        rf"{_LEFT} {_MINES} (?:left|remaining)",
    )
]
_START = re.compile(r"# ?start (\d{1,9}) ?, ?(\d{1,9})")


class Facts(NamedTuple):
    size: tuple[int, int] | None = None
    total: int | None = None
    left: int | None = None
    """The game's counter: the total less the marks."""
    start: tuple[int, int] | None = None
    may_be_left: bool = False
    """Whether `total` was given in words that could also mean the counter."""
    n: int | None = None
    """The value of a line such as `n = 3`. It is the total, unless it could be the field's size."""
    form: str = ""

    def joined(self, other: "Facts") -> "Facts":
        for name, ours, theirs in zip(self._fields, self, other, strict=True):
            if None not in (ours, theirs) and ours != theirs and name in ("total", "left"):
                raise BadFile(
                    _(
                        "it gives two counts of the mines, {ours} and {theirs}",
                        ours=ours,
                        theirs=theirs,
                    )
                )
        given = {name: value for name, value in other._asdict().items() if value not in (None, "")}
        totals = [each for each in (self, other) if each.total is not None]
        given["may_be_left"] = bool(totals) and all(each.may_be_left for each in totals)
        return self._replace(**given)

    def with_total(self, mines: int) -> "Facts":
        return self._replace(total=mines, left=None, may_be_left=False)


def facts_in(lines: Iterable[Line]) -> Facts:
    facts = Facts()
    for line in lines:
        facts = facts.joined(stated(line) or Facts())
    return facts


def stated(line: Line) -> Facts | None:
    text = " ".join(line.text.lower().split()).strip("\"',;")
    if start := _START.match(text):
        return Facts(start=(int(start[1]), int(start[2])))
    if len(text) <= _LONGEST:
        for form in _FORMS:
            if found := form.fullmatch(text.removesuffix(".") if "m" in text else text):
                numbers = {key: int(value) for key, value in found.groupdict().items() if value}
                size = (numbers["width"], numbers["height"]) if "width" in numbers else None
                total = numbers.get("total", numbers.get("either"))
                either, n = "either" in numbers, numbers.get("n")
                return Facts(size, total, numbers.get("left"), may_be_left=either, n=n)
    return None


def bare_numbers(line: Line) -> list[Facts]:
    """Return what a line of numbers above a grid may be: a total, a size, or both."""
    words = line.text.replace(",", " ").replace(";", " ").split()
    if not all(re.fullmatch(r"0|[1-9][0-9]{0,6}", word) for word in words):
        return []
    match [int(word) for word in words]:
        case [total]:
            return [Facts(total=total, may_be_left=True)]
        case [one, other, *rest] if len(rest) <= 1:
            sizes = dict.fromkeys([(one, other), (other, one)])
            return [Facts(size, rest[0] if rest else None) for size in sizes]
    return []
