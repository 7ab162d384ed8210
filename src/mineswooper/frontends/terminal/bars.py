"""The lines above and below the board."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from mineswooper.app.view import Timeline
from mineswooper.pictures.palette import DARK
from mineswooper.pictures.signs import MOMENT_LETTERS


class Word(NamedTuple):
    text: str
    action: Callable[[], None] | None = None
    """What a click on it does."""


Line = Sequence[Word]


class Lines(Widget):
    """Lines of plain text, some words of which can be clicked. Nothing in them is markup."""

    ALLOW_SELECT = False

    def __init__(self, compose_lines: Callable[[int], Sequence[Line]]) -> None:
        super().__init__()
        self.palette = DARK
        self.lines: Sequence[Line] = ()
        self._compose_lines = compose_lines

    def update(self) -> None:
        lines = self._compose_lines(self.size.width or self.app.size.width)
        if len(lines) != len(self.lines):
            self.styles.height = len(lines)
        if [[word.text for word in line] for line in lines] != [
            [w.text for w in line] for line in self.lines
        ]:
            self.refresh()
        self.lines = lines

    def on_resize(self) -> None:
        self.update()

    def render_line(self, y: int) -> Strip:
        plain = Style(color=self.palette.text, bgcolor=self.palette.panel)
        live = plain + Style(color=self.palette.accent, bold=True)
        line = self.lines[y] if y < len(self.lines) else ()
        segments = [Segment(word.text, live if word.action else plain) for word in line]
        return Strip(segments).adjust_cell_length(self.size.width, plain)

    def on_click(self, event: events.Click) -> None:
        end = 0
        for word in self.lines[event.y] if event.y < len(self.lines) else ():
            end += cell_len(word.text)
            if event.x < end:
                if word.action is not None:
                    word.action()
                return


def paragraphs(text: str, width: int) -> list[Line]:
    return [
        [Word(f" {line}")] for part in text.splitlines() for line in wrap(part, max(width - 2, 1))
    ]


def flowed(words: Sequence[Word], width: int) -> list[Line]:
    """Set words in as many lines as they need."""
    lines: list[list[Word]] = []
    for word in words:
        if not lines or sum(len(each.text) for each in lines[-1]) + len(word.text) > width:
            lines.append([])
        lines[-1].append(word)
    return list(lines)


def timeline_line(timeline: Timeline, width: int, seek: Callable[[int], None]) -> Line:
    """A character for each stretch of the game. A click goes there, or to the moment there."""
    last = max(width - 3, 1)
    steps = [round(column * timeline.length / last) for column in range(last + 1)]
    here = round(timeline.step * last / max(timeline.length, 1))
    letters = ["=" if column < here else "-" for column in range(last + 1)]
    letters[here] = "O"
    for step, kind in timeline.marks:
        column = round(step * last / max(timeline.length, 1))
        letters[column], steps[column] = MOMENT_LETTERS[kind], step
    return [
        Word(" "),
        *(Word(letter, partial(seek, step)) for letter, step in zip(letters, steps, strict=True)),
    ]
