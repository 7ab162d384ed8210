"""An explanation on the card and the board, one slide at a time."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.view import Block, Buttons, Shape, Sign, Span, Text
from mineswooper.board.position import MARKED, Position
from mineswooper.coach.explaining.lessons import Lesson
from mineswooper.coach.explaining.steps import Phrase, with_places
from mineswooper.mvc import Call, MenuItem

_GUESS_TITLES = {
    "safest": "A guess",
    "coin-toss": "A coin toss",
    "progress": "A guess that proves most",
    "endgame": "The guess that wins most",
}
_AREA_MARGIN = 1


class Slide(NamedTuple):
    title: str
    phrases: Sequence[Phrase]
    shapes: Sequence[Shape] = ()
    place: str = ""
    dims: bool = True


def said(title: str, text: str, shapes: Sequence[Shape] = (), *, dims: bool = False) -> Slide:
    return Slide(title, [Phrase(text)], shapes, dims=dims)


def title_of(lesson: Lesson) -> str:
    if lesson.match:
        return lesson.match.pattern.title
    return _GUESS_TITLES.get(lesson.reason or "", "Not certain" if len(lesson.steps) > 1 else "Why")


def step_slides(lesson: Lesson, title: str = "") -> list[Slide]:
    count = len(lesson.steps)
    return [
        Slide(
            title or title_of(lesson),
            step.phrases,
            step.shapes,
            f"{n} of {count}" * (count > 1),
            bool(step.shapes),
        )
        for n, step in enumerate(lesson.steps, 1)
    ]


def hint_slides(lesson: Lesson, position: Position) -> list[Slide]:
    """Tell where to look and then the pattern's name, so that a hint need not spoil."""
    if not lesson.safe:
        return step_slides(lesson)
    if position.shown[position.grid.patch_at(*lesson.patch)] == MARKED:
        return step_slides(lesson, "A wrong mark")
    return [where_to_look(lesson, position), *pattern_slides(lesson), *step_slides(lesson)]


def where_to_look(lesson: Lesson, position: Position) -> Slide:
    """The area lies around the numbers, since its middle must not give the patch away."""
    grid = position.grid
    numbers = [grid.row_col(need.clue) for need in lesson.match.needs] if lesson.match else []
    spots = [*lesson.steps[-1].clues, *numbers] or [lesson.patch]
    rows, cols = (
        range(max(min(axis) - _AREA_MARGIN, 0), min(max(axis) + _AREA_MARGIN + 1, side))
        for axis, side in zip(zip(*spots, strict=True), (grid.height, grid.width), strict=True)
    )
    if lesson.pattern == "counting":
        return said("Hint", "There is a safe patch. Look at the mine counter.")
    area = Shape(Sign.AREA, tuple(grid.patch_at(row, col) for row in rows for col in cols))
    corners = f" of rows {rows[0]} to {rows[-1]}, columns {cols[0]} to {cols[-1]}"
    phrases = [
        Phrase("You can prove a patch safe from the numbers in "),
        Phrase("this area", Sign.AREA, (), corners),
    ]
    return Slide("Hint", [*phrases, Phrase(".")], [area])


def pattern_slides(lesson: Lesson) -> list[Slide]:
    if (match := lesson.match) is None:
        return []
    text, named = match.pattern.gist, match.pattern.name[0].isdigit()
    subtracts = named and match.subtracts
    if subtracts:
        as_shown, as_needed = (
            "-".join(map(str, each)) for each in (match.numbers, [n.mines for n in match.needs])
        )
        text = (
            "Take away the mines that each number has already, "
            f"and this {as_shown} is a {as_needed}. {text}"
        )
    clues = [Shape(Sign.CLUE, (need.clue,), str(need.mines) * subtracts) for need in match.needs]
    around = Shape(
        Sign.SPARE, tuple(sorted({patch for need in match.needs for patch in need.among}))
    )
    shapes = [around, *clues] if match.needs and lesson.pattern != "counting" else []
    return [said(match.pattern.title, text, shapes, dims=bool(shapes))]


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
    ) -> None:
        self.index = 0
        self._display, self._slides, self._offers, self._finish = display, slides, offers, finish
        self._note: Note | None = None

    @property
    def on_show(self) -> bool:
        return self._note is not None and self._display.card is self._note

    def show(self, further: int = 0) -> None:
        last = len(self._slides) - 1
        self.index = min(max(self.index + further, 0), last)
        slide = self._slides[self.index]
        turns = [
            MenuItem("earlier", "Back", Call(self.show, -1), ("B",), lambda: self.index > 0),
            MenuItem("hint", "Next", Call(self.show, 1), ("T",), lambda: self.index < last),
        ][: 2 * bool(last)]
        blocks: list[Block] = [text_of(slide.phrases, points=self._display.abilities.points)]
        blocks += buttons(turns)
        note = Note(
            "", self._offers, slide.shapes, blocks, {}, slide.title, slide.place, slide.dims, turns
        )
        self._note = self._finish(note)
        self._display.show_card(self._note)


def buttons(items: Iterable[MenuItem]) -> list[Block]:
    actions = tuple(map(action_of, items))
    return [Buttons(actions)] if actions else []
