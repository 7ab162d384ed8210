"""The View and its parts."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mineswooper.app.view.blocks import Action, Block, Text
from mineswooper.pictures.signs import Pointer, Shape
from mineswooper.pictures.tiling import Tiling

PATCH_SIZES = (8, 12, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128)
FADED = 20
"""Added to the face of a number that is finished, where the player wants those dimmed."""


class Race(NamedTuple):
    """The shares of the board that the player and a friend's ghost have cleared."""

    own: float
    ghost: float
    text: str


class Header(NamedTuple):
    title: str
    counter: str
    clock: str
    mood: str
    """`playing`, `tense`, `won` or `lost`."""
    status: str
    key_help: str
    level: str = ""
    tools: tuple[Action, ...] = ()
    """The actions that stay in sight."""
    race: Race | None = None


class Board(NamedTuple):
    width: int
    height: int
    changed: tuple[int, ...] | None
    """The patches whose looks differ from the last View's, or None for all of them."""
    looks: str
    """For each of those, a character whose code is a `Face`, or a code of its odds."""
    shapes: tuple[Shape, ...]
    """From the back to the front. The last is the one to bring into sight."""
    dimmed: bool
    """Whether the patches outside those shapes fade."""
    pressed: tuple[int, ...]
    cursor: int
    cursor_shown: bool
    spoken: str
    """The patch under the cursor, in words."""
    veil: str
    """What to say in place of the board, as in a pause."""
    legend: bool
    """Whether it shows signs or odds that may need explaining."""
    remarks: tuple[str, ...]
    """What to print under the field, where it is only text."""
    status: str = "playing"
    remaining: int = 0
    """How many safe patches are still covered."""
    resumable: bool = False
    """Whether it is the player's own game in progress, which a restart would bring back."""
    pointer: Pointer | None = None
    is_sketch: bool = False
    """Whether it is to be looked at more than played, and so best shown whole and upright."""
    shifted: int | None = None
    """This and `rim` are as in a `Tiling`. With a rim, all that is here counts tiles."""
    rim: bool = False

    @property
    def tiling(self) -> Tiling:
        return Tiling(self.width, self.height, self.shifted, self.rim)


class Menu(NamedTuple):
    label: str
    entries: "tuple[Action | Menu | None, ...]"
    """None is a separator."""

    def actions(self) -> Iterator[Action]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.actions()
            elif entry is not None:
                yield entry


class Card(NamedTuple):
    """What stands beside the board, or as a page, in front of it."""

    title: str
    blocks: tuple[Block, ...]
    actions: tuple[Action, ...]
    """Escape chooses the last, except that it only hides a result."""
    place: str = ""
    """How far along it is, such as `2 of 3`."""
    apart: bool = False
    """Whether it is a dialog of its own, where there are windows."""
    leader: str = ""
    """The action that stands out as the likeliest."""

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks if isinstance(block, Text))

    @property
    def spoken(self) -> str:
        return "\n".join(each.spoken or each.text for each in self.blocks if isinstance(each, Text))


class Dialog(NamedTuple):
    """It waits for `Session.answer`, with an action's name or a text, or with None to cancel."""

    number: int
    kind: Literal["inform", "error", "choice", "text", "open", "save", "folder", "paste"]
    title: str
    text: str = ""
    actions: tuple[Action, ...] = ()
    value: str = ""
    """The answer that is suggested."""
    filters: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For a file: each kind's title, and its extensions."""


class Style(NamedTuple):
    theme: str
    patch_size: int
    fit_window: bool
    side_card: bool = True
    """Whether a place is kept for the card."""
    animations: bool = False
    field: tuple[int, int] = (1, 1)
    """The size of the player's own field. A puzzle or a replay is fitted into its room."""
    hold_ms: int = 350
    """How long a press must last to mark."""
    extent: tuple[float, float] = (1, 1)
    """The room that the player's own field takes, in patches."""
    refits: int = 0
    """How often the player has asked to fit the window. Each time undoes a pinch."""


class View(NamedTuple):
    header: Header
    board: Board
    menus: tuple[Menu, ...]
    card: Card | None
    result: Card | None
    page: Card | None
    dialog: Dialog | None
    style: Style
    news: tuple[str, ...]
    """Which of `status`, `card` and `result` were told since the last View, even if unchanged."""
    clipboard: str
    """What to copy, now."""
    closed: bool
    home: Card | None = None
    """For the card's place, while nothing else needs it."""
