"""An explanation on the card and the board, one slide at a time."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Block, Buttons, Highlight, Sign, Span, Text
from mineswooper.board.position import MARKED, Position
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.coach.explanation.steps import Phrase, highlight, make_step, so_many, with_places
from mineswooper.mvc import Call, MenuItem

_GUESS_TITLES = {
    "safest": "A guess",
    "coin-toss": "A coin toss",
    "progress": "A guess that tells more",
    "endgame": "The guess that wins most",
}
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


def title_of(lesson: Lesson) -> str:
    if match := lesson.match:
        if match.pattern.name in ("all mines", "all safe") and len(lesson.steps) > 1:
            return "One number at a time"
        return match.pattern.title + (", in disguise" if match.is_disguised else "")
    if any(each.sign is Sign.TARGET for each in lesson.steps[0].highlights):
        return "Where to start"
    return _GUESS_TITLES.get(lesson.reason or "", "Not certain" if len(lesson.steps) > 1 else "Why")


def step_slides(lesson: Lesson, title: str = "") -> list[Slide]:
    count = len(lesson.steps)
    return [
        Slide(
            title or title_of(lesson),
            step.phrases,
            step.highlights,
            f"{n} of {count}" if count > 1 else "",
            bool(step.highlights),
        )
        for n, step in enumerate(lesson.steps, 1)
    ]


def hint_slides(lesson: Lesson, position: Position) -> list[Slide]:
    """Tell where to look, then the pattern's name, then the steps, so the player can stop early."""
    if not lesson.safe:
        return step_slides(lesson)
    if position.shown[position.grid.patch_at(*lesson.patch)] == MARKED:
        slides = step_slides(lesson, "A wrong mark")
        last = [*slides[-1].phrases, Phrase(" Take the mark off.")]
        return [*slides[:-1], slides[-1]._replace(phrases=last)]
    opening = where_to_look(lesson, position), *pattern_slides(lesson)
    return [*opening, *step_slides(lesson), *_whole_pattern(lesson, position)]


def _whole_pattern(lesson: Lesson, position: Position) -> list[Slide]:
    """The steps stop at the first safe patch, but a named pattern promises more."""
    if (match := lesson.match) is None or not match.pattern.is_numbered:
        return []
    grid, (mines, safe) = position.grid, match.settles()
    told = {grid.patch_at(*each) for step in lesson.steps for each in (*step.safe, *step.mines)}
    if mines | safe <= told:
        return []
    last_safe = {grid.patch_at(*each) for each in lesson.steps[-1].safe}
    roles = {"mine": highlight(Sign.MINE, mines), "safe": highlight(Sign.SAFE, safe | last_safe)}
    found = [f"[mine|{so_many(len(mines), 'mine')}]"] if mines else []
    found.append(f"[safe|{so_many(len(safe | last_safe), 'safe patch')}]")
    text = f"In all, the pattern gives {' and '.join(found)}. Ask why of any, to see it proved."
    step = make_step(grid, text, roles, behind=highlight(Sign.CLUE, [n.clue for n in match.needs]))
    return [Slide(title_of(lesson), step.phrases, step.highlights, "Summing up")]


def where_to_look(lesson: Lesson, position: Position) -> Slide:
    """The area lies around the numbers, since its middle must not give the patch away."""
    grid = position.grid
    numbers = [grid.row_col(need.clue) for need in lesson.match.needs] if lesson.match else []
    spots = [*(clue for step in lesson.steps for clue in step.clues), *numbers] or [lesson.patch]
    rows, cols = (
        _around(axis, side, wraps=grid.wrap)
        for axis, side in zip(zip(*spots, strict=True), (grid.height, grid.width), strict=True)
    )
    if lesson.pattern == "counting":
        return said("Hint", "There is a safe patch. Look at the mine counter.")
    area = Highlight(Sign.AREA, tuple(grid.patch_at(row, col) for row in rows for col in cols))
    corners = f" of rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]}"
    phrases = [
        Phrase("You can prove a patch safe from the numbers in "),
        Phrase("this area", Sign.AREA, (), corners),
    ]
    return Slide("Hint", [*phrases, Phrase(".")], [area])


def _around(places: Sequence[int], side: int, *, wraps: bool) -> list[int]:
    """The shortest range of rows or columns that covers the given ones, plus a margin.

    It may wrap.
    """
    first = min(places)
    if wraps:
        first = min(set(places), key=lambda start: max((each - start) % side for each in places))
    last = first + max((each - first) % side for each in places)
    run = range(first - _AREA_MARGIN, last + _AREA_MARGIN + 1)
    return list(dict.fromkeys(each % side for each in run if wraps or 0 <= each < side))


def pattern_slides(lesson: Lesson) -> list[Slide]:
    if (match := lesson.match) is None:
        return []
    text, subtracts = match.pattern.gist, match.is_disguised
    if subtracts:
        order = 1 if match.needs[0].clue < match.needs[-1].clue else -1  # As the board reads.
        as_shown, as_needed = (
            "-".join(map(str, each[::order]))
            for each in (match.numbers, [n.mines for n in match.needs])
        )
        text = (
            "Take away the mines that can be proved already, "
            f"and this {as_shown} is a {as_needed}, as the small figures show. {text}"
        )
    clues = [
        Highlight(Sign.CLUE, (need.clue,), str(need.mines) * subtracts) for need in match.needs
    ]
    around = Highlight(
        Sign.SPARE, tuple(sorted({patch for need in match.needs for patch in need.among}))
    )
    highlights = [around, *clues] if match.needs and lesson.pattern not in _SPREAD_OUT else []
    return [said(title_of(lesson), text, highlights, dims=bool(highlights))]


def text_of(phrases: Sequence[Phrase], *, points: bool) -> Text:
    """A front end that cannot point gets the coordinates, and so does a screen reader."""
    if not points:
        return Text(with_places(phrases))
    text, spans = "", []
    for phrase in phrases:
        if phrase.sign is not None:
            spans.append(Span(len(text), len(text) + len(phrase.words), phrase.sign))
        text += phrase.words
    return Text(text, spans=tuple(spans), spoken=with_places(phrases))


class Walkthrough:
    """Slides with Back and Next. Those two keep their places, so no button moves under a click."""

    def __init__(
        self,
        display: Display,
        slides: Sequence[Slide],
        offers: Sequence[MenuItem],
        finish: Callable[[Note], Note] = lambda note: note,
        *,
        first_label: str = "Next",
    ) -> None:
        self._index, self._first_label = 0, first_label
        self._display, self._slides, self._offers, self._finish = display, slides, offers, finish

    def show(self, further: int = 0) -> None:
        last = len(self._slides) - 1
        self._index = min(max(self._index + further, 0), last)
        slide = self._slides[self._index]
        label = "Next" if self._index else self._first_label
        turns = [
            MenuItem("earlier", "Back", Call(self.show, -1), ("B",), lambda: self._index > 0),
            MenuItem("hint", label, Call(self.show, 1), ("T",), lambda: self._index < last),
        ][: 2 * bool(last)]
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
