"""Shows an explanation one slide at a time, with text on the card and highlights on the board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Block, Buttons, Highlight, Sign, Span, Text
from mineswooper.board.grid import Grid
from mineswooper.board.position import MARKED, Position
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.coach.explanation.steps import (
    Phrase,
    highlight,
    make_step,
    phrases_of,
    proved_mines,
    with_places,
)
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import listed, place_in_series

_GUESS_TITLES = {
    "safest": N_("A guess"),
    "coin-toss": N_("A coin toss"),
    "progress": N_("A guess that tells more"),
    "endgame": N_("The guess that wins most"),
}
_SHORTCUTS = {
    (True, True): N_(
        "In this shape, [clues|numbers] that still need {needs} always give [mine|the mines] "
        "and [safe|the safe cells] shown."
    ),
    (True, False): N_(
        "In this shape, [clues|numbers] that still need {needs} always give [mine|the mines] shown."
    ),
    (False, True): N_(
        "In this shape, [clues|numbers] that still need {needs} always give [safe|the safe "
        "cells] shown."
    ),
}
"""By whether a pattern proves mines, and safe patches."""
_AREA_MARGIN = 1
_SPREAD_OUT = ("chain", "supposition", "counting")


class Slide(NamedTuple):
    title: str
    phrases: Sequence[Phrase]
    highlights: Sequence[Highlight] = ()
    place: str = ""
    dims: bool = True
    replies: Sequence[MenuItem] = ()
    """The buttons that answer the slide's question, if it asks one."""


def said(
    title: str, text: str, highlights: Sequence[Highlight] = (), *, dims: bool = False
) -> Slide:
    return Slide(title, [Phrase(text)], highlights, dims=dims)


def pointing(title: str, text: str, grid: Grid, roles: Mapping[str, Highlight]) -> Slide:
    """A slide whose `[role|words]` point at highlights, on a board that is not dimmed."""
    phrases = phrases_of(grid, text, {role: [each] for role, each in roles.items()})
    return Slide(title, phrases, list(roles.values()), dims=False)


def title_of(lesson: Lesson) -> str:
    if match := lesson.match:
        if match.pattern.name in ("all mines", "all safe") and len(lesson.steps) > 1:
            return _("One number at a time")
        return _(match.pattern.title)
    if any(each.sign is Sign.TARGET for each in lesson.steps[0].highlights):
        return _("Where to start")
    if lesson.reason:
        return _(_GUESS_TITLES[lesson.reason])
    return _("Not certain") if len(lesson.steps) > 1 else _("Why")


def step_slides(lesson: Lesson, title: str = "") -> list[Slide]:
    count = len(lesson.steps)
    return [
        Slide(
            title or title_of(lesson),
            step.phrases,
            step.highlights,
            place_in_series(n, count),
            bool(step.highlights),
        )
        for n, step in enumerate(lesson.steps, 1)
    ]


def hint_slides(lesson: Lesson, position: Position) -> list[Slide]:
    """Return a hint's slides: where to look, then the pattern's name, then the steps, so that the
    player can stop early.
    """
    if not lesson.safe:
        return step_slides(lesson)
    if position.shown[position.grid.patch_at(*lesson.patch)] == MARKED:
        slides = step_slides(lesson, _("A wrong flag"))
        last = [*slides[-1].phrases, Phrase(" " + _("Take the flag off."))]
        return [*slides[:-1], slides[-1]._replace(phrases=last)]
    opening = where_to_look(lesson, position), *_naming(lesson, position.grid)
    return [*opening, *step_slides(lesson), *whole_pattern(lesson, position)]


def _naming(lesson: Lesson, grid: Grid) -> list[Slide]:
    """Name a lesson's pattern, if the board shows it as it stands.

    A rule for a shape is hard to follow cold, so the steps tell it.
    """
    match = lesson.match
    if match is None or match.pattern.name in (*_SPREAD_OUT, "all mines", "all safe"):
        return pattern_slides(lesson)
    first_read = {grid.patch_at(*each) for each in lesson.steps[0].clues}
    if match.is_disguised or not first_read <= {need.clue for need in match.needs}:
        return []
    if not (match.pattern.is_numbered or match.pattern.name == "hole"):
        return pattern_slides(lesson)
    text = _('Look at [clues|these numbers] together. Players call this pattern "{pattern}".')
    clues = {"clues": Highlight(Sign.CLUE, tuple(need.clue for need in match.needs))}
    slide = pointing(title_of(lesson), text.format(pattern=title_of(lesson)), grid, clues)
    return [slide._replace(dims=True)]


def whole_pattern(lesson: Lesson, position: Position) -> list[Slide]:
    """Return a closing slide with all that a numbered pattern, such as 1-2-1, proves, if the
    lesson's steps show only part of it or its numbers read otherwise.
    """
    if (match := lesson.match) is None or not match.pattern.is_numbered:
        return []
    grid, (mines, safe) = position.grid, match.settles()
    told = {grid.patch_at(*each) for step in lesson.steps for each in (*step.safe, *step.mines)}
    if not mines | safe or (mines | safe <= told and not match.is_disguised):
        return []
    roles = {"mine": highlight(Sign.MINE, mines), "safe": highlight(Sign.SAFE, safe)}
    roles["clues"] = [
        Highlight(Sign.CLUE, (need.clue,), str(need.mines) * match.is_disguised)
        for need in match.needs
    ]
    last_safe = [grid.patch_at(*each) for each in lesson.steps[-1].safe]
    around = {patch for need in match.needs for patch in grid.neighbours(need.clue)}
    had = around & lesson.proof[-1].known.mines - mines
    roles = {"known": proved_mines(had, position.shown), **roles}
    text = _SHORTCUTS[bool(mines), bool(safe)]
    needs = listed([str(need.mines) for need in sorted(match.needs)])
    step = make_step(grid, text, roles, behind=highlight(Sign.SAFE, last_safe), needs=needs)
    return [Slide(title_of(lesson), step.phrases, step.highlights, _("A shortcut"))]


def where_to_look(lesson: Lesson, position: Position) -> Slide:
    """Return a slide that outlines the area with the numbers that a proof uses.

    It is centred on the numbers, so as not to give the safe patch away.
    """
    grid = position.grid
    numbers = [grid.row_col(need.clue) for need in lesson.match.needs] if lesson.match else []
    spots = [*(clue for step in lesson.steps for clue in step.clues), *numbers] or [lesson.patch]
    rows, cols = (
        _around(axis, side, wraps=grid.wrap)
        for axis, side in zip(zip(*spots, strict=True), (grid.height, grid.width), strict=True)
    )
    if lesson.pattern == "counting":
        return said(_("Hint"), _("There is a safe cell. Look at the mine counter."))
    area = Highlight(Sign.AREA, tuple(grid.patch_at(row, col) for row in rows for col in cols))
    text = _("You can prove a cell safe from the numbers in [area|this area].")
    return pointing(_("Hint"), text, grid, {"area": area})._replace(dims=True)


def _around(places: Sequence[int], side: int, *, wraps: bool) -> list[int]:
    """Return the shortest run of rows or columns that covers `places`, plus a margin.

    With `wraps`, the run may cross the field's edge.
    """
    first = min(places)
    if wraps:
        first = min(set(places), key=lambda start: max((each - start) % side for each in places))
    last = first + max((each - first) % side for each in places)
    run = range(first - _AREA_MARGIN, last + _AREA_MARGIN + 1)
    return list(dict.fromkeys(each % side for each in run if wraps or 0 <= each < side))


def pattern_slides(lesson: Lesson, *, telling: bool = False) -> list[Slide]:
    """Return a slide with a lesson's pattern, if it has one. `telling` draws what it proves too."""
    if (match := lesson.match) is None:
        return []
    text, subtracts = _(match.pattern.gist), match.is_disguised
    if subtracts:
        order = 1 if match.needs[0].clue < match.needs[-1].clue else -1  # As the board reads.
        as_shown, as_needed = (
            "-".join(map(str, each[::order]))
            for each in (match.numbers, [n.mines for n in match.needs])
        )
        lead = _(
            "Take away the mines that can be proved already, and this {shown} is a {pattern}.",
            shown=as_shown,
            pattern=as_needed,
        )
        text = f"{lead} {text}"
    clues = [
        Highlight(Sign.CLUE, (need.clue,), str(need.mines) * subtracts) for need in match.needs
    ]
    around = Highlight(
        Sign.SPARE, tuple(sorted({patch for need in match.needs for patch in need.among}))
    )
    highlights = [around, *clues] if match.needs and lesson.pattern not in _SPREAD_OUT else []
    if telling and match.pattern.is_numbered:
        mines, safe = match.settles()
        settled = *highlight(Sign.MINE, mines), *highlight(Sign.SAFE, safe)
        highlights += [each for each in settled if each.patches]
    return [said(title_of(lesson), text, highlights, dims=bool(highlights))]


def text_of(phrases: Sequence[Phrase], *, points: bool) -> Text:
    """Join phrases into a `Text` block, colouring the words that refer to highlights.

    Without `points`, and for a screen reader, give coordinates instead.
    """
    if not points:
        return Text(with_places(phrases))
    text, spans = "", []
    for phrase in phrases:
        if phrase.sign is not None:
            spans.append(Span(len(text), len(text) + len(phrase.words), phrase.sign))
        text += phrase.words
    return Text(text, spans=tuple(spans), spoken=with_places(phrases))


class Walkthrough:
    """Shows slides on the card, with Back and Next buttons.

    Both are there on every slide, so no button moves under the pointer.
    """

    def __init__(
        self,
        display: Display,
        slides: Sequence[Slide],
        offers: Sequence[MenuItem],
        finish: Callable[[Note], Note] = lambda note: note,
        *,
        first_label: str = "",
        beyond: Callable[[int], None] | None = None,
    ) -> None:
        """With `beyond`, Back and Next call it past the first and last slides, with -1 or 1."""
        self._beyond = beyond
        self._index, self._first_label = 0, first_label
        self._display, self._slides, self._offers, self._finish = display, slides, offers, finish

    def show(self, further: int = 0) -> None:
        last = len(self._slides) - 1
        if (beyond := self._beyond) and not 0 <= self._index + further <= last:
            beyond(further)
            return
        self._index = min(max(self._index + further, 0), last)
        slide = self._slides[self._index]
        label = self._first_label if self._first_label and not self._index else _("Next")
        turns = [
            MenuItem("earlier", _("Back"), Call(self.show, -1), ("B",), lambda: self._index > 0),
            MenuItem("hint", label, Call(self.show, 1), ("T",), lambda: self._index < last),
        ][: 2 * bool(last or beyond)]
        turns = [each._replace(enabled=None) for each in turns] if beyond else turns
        blocks: list[Block] = [text_of(slide.phrases, points=self._display.abilities.points)]
        # No reply stands out, since the answer must be the player's own.
        blocks += [*buttons(slide.replies), *buttons(turns, "" if slide.replies else "hint")]
        others = [*slide.replies, *turns]
        note = Note(
            "",
            self._offers,
            slide.highlights,
            blocks,
            {},
            slide.title,
            slide.place,
            slide.dims,
            others,
        )
        self._display.show_card(self._finish(note))


def buttons(items: Iterable[MenuItem], leader: str = "hint") -> list[Block]:
    actions = tuple(map(action_of, items))
    return [Buttons(actions, leader=leader)] if actions else []
