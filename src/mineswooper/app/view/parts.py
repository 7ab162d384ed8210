"""The data types of the View: its header, board, menus, cards, dialog and style."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mineswooper.app.view.blocks import Action, Block, Text
from mineswooper.messages import N_
from mineswooper.pictures.signs import Highlight, Pointer
from mineswooper.pictures.tiling import Tiling

PATCH_SIZES = (8, 12, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128)
PLACES = {"welcome": N_("Play"), "learn": N_("Learn"), "progress": N_("Progress"), "ask": N_("Ask")}
"""The four places, by their actions."""
FADED = 20
"""Added to the face of a number that is finished, where the player wants those dimmed."""
Filters = tuple[tuple[str, tuple[str, ...]], ...]
"""For a file dialog: the title and the extensions of each kind of file."""


class Race(NamedTuple):
    """The fractions of the board that the player and a friend's recorded game (the ghost) have
    cleared so far.
    """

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
    key_help: tuple[tuple[str, str], ...]
    """The main actions' names, each with a few words on its key."""
    level: str = ""
    tools: tuple[Action, ...] = ()
    """The actions that stay in sight."""
    race: Race | None = None
    places: tuple[Action, ...] = ()
    """Play, Learn, Progress and Ask."""
    sounds: Action | None = None
    """The switch for sound, where the front end has any."""


class BoardView(NamedTuple):
    width: int
    height: int
    changed: tuple[int, ...] | None
    """The patches whose looks differ from the last View's, or None for all of them."""
    looks: str
    """One character for each changed patch. Its code is a `Face` or an odds code."""
    highlights: tuple[Highlight, ...]
    """In drawing order. The front end brings all into view but those that are `aside`."""
    dimmed: bool
    """Whether the patches outside the highlights are faded."""
    pressed: tuple[int, ...]
    cursor: int
    cursor_shown: bool
    spoken: str
    """The patch under the cursor, in words."""
    veil: str
    """What to say in place of the board, as in a pause."""
    legend: bool
    """Whether the board has highlights or odds, so that a legend would help."""
    remarks: tuple[str, ...]
    """Lines to print under the field, in text play."""
    status: str = "playing"
    remaining: int = 0
    """How many safe patches are still covered."""
    resumable: bool = False
    """Whether this is the player's own unfinished game, which a restart would restore."""
    pointer: Pointer | None = None
    is_sketch: bool = False
    """Whether this is a position to study, and so best shown whole and never turned."""
    shifted: int | None = None
    """See `Tiling` for this and `rim`.

    With a rim, every index and size here includes the rim's tiles.
    """
    rim: bool = False
    is_studied: bool = False
    """Whether it is a review or a puzzle, where seeing all of it is worth smaller patches."""
    has_card: bool = False
    """While a card is up, a view that its steps have moved is not yet put back."""

    @property
    def tiling(self) -> Tiling:
        return Tiling(self.width, self.height, self.shifted, self.rim)


class MenuView(NamedTuple):
    label: str
    entries: "tuple[Action | MenuView | None, ...]"
    """None is a separator."""

    def actions(self) -> Iterator[Action]:
        for entry in self.entries:
            if isinstance(entry, MenuView):
                yield from entry.actions()
            elif entry is not None:
                yield entry


class Card(NamedTuple):
    """A titled panel of blocks and buttons, beside the board or, as a page, in front of it."""

    title: str
    blocks: tuple[Block, ...]
    actions: tuple[Action, ...]
    """The buttons. Escape triggers the last, except on a result, which it only hides."""
    place: str = ""
    """The progress through a series, such as `2 of 3`."""
    apart: bool = False
    """Whether a graphical front end shows the card as a separate dialog."""
    leader: str = ""
    """The action that stands out as the likeliest."""

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks if isinstance(block, Text))

    @property
    def spoken(self) -> str:
        return "\n".join(each.spoken or each.text for each in self.blocks if isinstance(each, Text))


class Dialog(NamedTuple):
    """A modal dialog.

    `Session.answer` closes it, with an action's name, a text, or None to cancel.
    """

    number: int
    kind: Literal["inform", "error", "choice", "text", "open", "save", "folder", "paste"]
    title: str
    text: str = ""
    actions: tuple[Action, ...] = ()
    value: str = ""
    """The answer that is suggested."""
    filters: Filters = ()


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
    language: str = "en"
    """The code of the language in use. When it changes, a front end renews its own words."""


class View(NamedTuple):
    header: Header
    board: BoardView
    menus: tuple[MenuView, ...]
    card: Card | None
    result: Card | None
    page: Card | None
    dialog: Dialog | None
    style: Style
    news: tuple[str, ...]
    """Which of `status`, `card` and `result` were told since the last View, even if unchanged.

    `share` means that the clipboard's text is for a share sheet too.
    """
    clipboard: str
    """What to copy, now."""
    closed: bool
    home: Card | None = None
    """The card to show when there is no other."""
    sound: str = ""
    """Which of `TUNES` to play, now."""
