"""The board's modes, as a table: a mode and an event give an effect and the next mode.

A missing row is refused in the mode's own words. What is enabled in the menus, what the status line
invites and what reaches the history all come from here, so they cannot disagree.
"""

from enum import Enum, auto
from typing import NamedTuple


class Mode(Enum):
    PLAYING = auto()
    PAUSED = auto()
    PICKING = auto()
    """Choosing patches to ask why."""
    WATCHING = auto()
    TRYING = auto()
    """Playing on from a move of a watched game."""
    PRACTISING = auto()
    RUNNING = auto()
    """A timed run."""
    ASKING = auto()
    EDITING = auto()


class Event(Enum):
    TAP = auto()
    """A probe or a chord, by a pointer or a key."""
    MARK = auto()
    TYPED = auto()
    """A probe, a mark or a chord that is typed as a command."""
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    ODDS = auto()
    WHY = auto()
    """Why, of a patch that is named."""
    PICK = auto()
    """Why, of patches that are yet to be chosen."""
    AUTOPLAY = auto()
    PAUSE = auto()
    HIDE = auto()
    """The window went out of sight."""
    DISMISS = auto()
    """An explanation was closed."""
    CLOSE = auto()


class Effect(Enum):
    """Each up to `HINT` is done by the method of that name of the mode's `Activity`."""

    MOVE = auto()
    ANSWER = auto()
    CORRECT = auto()
    EXPLAIN = auto()
    STEP = auto()
    TRY_DEAL = auto()
    INVITE = auto()
    HINT = auto()
    ALLOW = auto()
    """Whoever sent the event does it."""
    AS_BENEATH = auto()
    PAUSE = auto()
    RESUME = auto()
    STOP_PICKING = auto()
    LEAVE = auto()


class Kept(Enum):
    """What reaches the history."""

    NOTHING = auto()
    GAME = auto()
    NEW_MOVES = auto()
    """As an assisted game, once it ends, and only if the game that was watched is the player's."""
    ANSWERS = auto()


class Row(NamedTuple):
    effect: Effect
    to: Mode | None = None
    """A mode that is laid over this one. `RESUME`, `STOP_PICKING` and `LEAVE` uncover one."""


class Rules(NamedTuple):
    rows: dict[Event, Row]
    refusal: str
    kept: Kept = Kept.NOTHING
    invitation: str = ""
    """What the status line says while it has no news."""
    is_overlay: bool = False
    """Whether the board still shows the mode beneath."""


def _each(effect: Effect, *events: Event) -> dict[Event, Row]:
    return dict.fromkeys(events, Row(effect))


_ON_A_PATCH = Event.TAP, Event.MARK, Event.TYPED
_HELP = {**_each(Effect.HINT, Event.HINT), **_each(Effect.ALLOW, Event.ODDS)}
_WHY_BY_PICKING = {Event.WHY: Row(Effect.EXPLAIN), Event.PICK: Row(Effect.INVITE, Mode.PICKING)}
_CLOSES = _each(Effect.LEAVE, Event.CLOSE)
_A_GAME = {
    **_each(Effect.MOVE, *_ON_A_PATCH, Event.UNDO, Event.REDO),
    **_HELP,
    **_WHY_BY_PICKING,
    **dict.fromkeys((Event.PAUSE, Event.HIDE), Row(Effect.PAUSE, Mode.PAUSED)),
    Event.AUTOPLAY: Row(Effect.ALLOW),
}
_A_PUZZLE = Rules(
    {**_each(Effect.ANSWER, *_ON_A_PATCH), **_HELP, **_WHY_BY_PICKING, **_CLOSES},
    "that does not work in a puzzle, which takes one answer",
    Kept.ANSWERS,
)
ASK_WHY = "Choose any covered patch, to ask why it is safe, a mine or not certain."

TABLE = {
    Mode.PLAYING: Rules(_A_GAME, "there is nothing to close", Kept.GAME),
    Mode.PAUSED: Rules(
        {
            **_each(Effect.RESUME, Event.TAP, Event.PAUSE),
            Event.CLOSE: Row(Effect.AS_BENEATH),
        },
        "the game is paused",
        invitation="Click the board to go on.",
        is_overlay=True,
    ),
    Mode.PICKING: Rules(
        {
            **_each(Effect.EXPLAIN, *_ON_A_PATCH, Event.WHY),
            **_each(Effect.AS_BENEATH, Event.HINT, Event.ODDS, Event.PAUSE, Event.HIDE),
            **_each(Effect.STOP_PICKING, Event.DISMISS, Event.CLOSE),
            Event.PICK: Row(Effect.INVITE),
        },
        "you are asking why, so close that first",
        invitation=ASK_WHY,
        is_overlay=True,
    ),
    Mode.WATCHING: Rules(
        {
            **_each(Effect.EXPLAIN, *_ON_A_PATCH, Event.WHY),
            **_each(Effect.STEP, Event.UNDO, Event.REDO),
            **_HELP,
            **_CLOSES,
            Event.PICK: Row(Effect.ALLOW),
        },
        "this game is only being watched; to make moves, try it from here",
        invitation="Choose a covered patch, to ask why.",
    ),
    Mode.TRYING: Rules(
        {**_A_GAME, **_CLOSES},
        "that does not work while you try a position",
        Kept.NEW_MOVES,
        "You are trying it from here. New game ends the try.",
    ),
    Mode.PRACTISING: _A_PUZZLE,
    Mode.RUNNING: _A_PUZZLE,
    Mode.ASKING: Rules(
        {
            **_each(Effect.EXPLAIN, Event.TAP, Event.WHY),
            **_each(Effect.STEP, Event.UNDO),
            **_HELP,
            **_CLOSES,
            Event.MARK: Row(Effect.CORRECT),
            Event.TYPED: Row(Effect.TRY_DEAL),
            Event.PICK: Row(Effect.ALLOW),
        },
        "that works only in a game, so close this position first",
    ),
    Mode.EDITING: Rules(
        {**_each(Effect.CORRECT, *_ON_A_PATCH), **_each(Effect.STEP, Event.UNDO), **_CLOSES},
        "finish correcting the position first",
    ),
}
