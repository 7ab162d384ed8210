"""The few kinds of block that every card and page is made of.

A block with a `name` takes input: the front end calls `Session.act(name, value)`.
"""

from typing import Literal, NamedTuple

from mineswooper.pictures.signs import Sign


class Action(NamedTuple):
    name: str
    label: str
    """The text. An `&` comes before the letter that selects the action from a menu."""
    keys: tuple[str, ...] = ()
    enabled: bool = True
    checked: bool | None = None
    exclusive: bool = False
    """Whether the action is a radio button, and not a check box."""
    about: str = ""
    """One line of description."""

    @property
    def words(self) -> str:
        return self.label.replace("&", "")


class Span(NamedTuple):
    """A range of a text's characters that is styled like a highlight on the board, to show what the
    words refer to.
    """

    start: int
    end: int
    sign: Sign


class Text(NamedTuple):
    text: str
    style: Literal["plain", "faint", "heading"] = "plain"
    spans: tuple[Span, ...] = ()
    spoken: str = ""
    """For a screen reader, where the text only points."""


class Buttons(NamedTuple):
    actions: tuple[Action, ...]
    style: Literal["row", "tiles"] = "row"
    """A tile shows its action's `about`."""
    leader: str = "hint"
    """The action that stands out as the likeliest."""


class Choice(NamedTuple):
    """A drop-down list or a row of tabs. It sends the index of the chosen option."""

    name: str
    label: str
    options: tuple[str, ...]
    chosen: int
    style: Literal["list", "tabs"] = "list"


class Field(NamedTuple):
    """A text input, which sends its text. A `key` field captures the next key that is pressed."""

    name: str
    label: str
    value: str
    kind: Literal["text", "number", "key"] = "text"
    placeholder: str = ""


class Table(NamedTuple):
    """A table block.

    Its fields `name`, `activates`, `sorts` and `more` are input names for `Session.act`. Selecting
    a row sends its index to `name`, and activating one sends it to `activates`. Clicking a heading
    sends the column's index to `sorts`, and scrolling to the end triggers `more`.
    """

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    name: str = ""
    selected: int = 0
    activates: str = ""
    sorts: str = ""
    sorted_by: int = -1
    descending: bool = False
    more: str = ""
    style: Literal["rows", "figures"] = "rows"
    """As figures, each row is a name, a value, and what that means."""
    main: tuple[int, ...] = ()
    """The columns that a phone keeps, if not all."""


class Chart(NamedTuple):
    """A chart block, of dots and a line.

    Each point's x and y run from 0 to 1, rightwards and upwards.
    """

    title: str
    dots: tuple[tuple[float, float], ...] = ()
    line: tuple[tuple[float, float], ...] = ()
    up_labels: tuple[str, ...] = ()
    """Evenly spaced, from the bottom. So are `across_labels`, from the left."""
    across_labels: tuple[str, ...] = ()
    summary: str = ""
    """The chart in words, for where it is empty or cannot be drawn."""
    capped: tuple[float, ...] = ()
    """The x of each value that is past the top, and is drawn there as an arrowhead."""


class Timeline(NamedTuple):
    """A replay's slider. It sends the number of a step."""

    name: str
    length: int
    step: int
    marks: tuple[tuple[int, str], ...]
    """The key moments, worst first: a step, and one of `MOMENT_LETTERS`."""
    chances: tuple[tuple[int, float], ...] = ()
    """The corners of the graph of the win chance: each a step, and a chance. It may be empty."""


class Calendar(NamedTuple):
    """A month of daily boards. It sends the chosen day of the month."""

    name: str
    title: str
    headings: tuple[str, ...]
    weeks: tuple[tuple[int, ...], ...]
    """A day outside the month is 0."""
    won: tuple[int, ...]
    tried: tuple[int, ...]
    last: int
    """The last day that can be chosen."""
    today: int = 0
    starred: tuple[int, ...] = ()
    """Some of those won. `late` is some of those tried: they were won only on a later day."""
    late: tuple[int, ...] = ()

    @property
    def signs(self) -> dict[int, str]:
        """A letter for each day that was played, for a front end with only text."""
        every = zip("-~+*", (self.tried, self.late, self.won, self.starred), strict=True)
        return {day: sign for sign, days in every for day in days}


class Picture(NamedTuple):
    """An image, for graphical front ends.

    If it has a name, a click sends its x and y, each from 0 to 1.
    """

    png: str
    """In Base64."""
    width: int
    height: int
    about: str
    name: str = ""


Block = Picture | Calendar | Text | Buttons | Choice | Field | Table | Chart | Timeline
