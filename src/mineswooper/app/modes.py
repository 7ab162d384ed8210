"""The board's modes, as a state table: a mode and a user event give an effect and the next mode.

An event with no row is refused with that mode's message. The table also decides which menu items
are enabled, the status line's prompt, and what is stored in the history.
"""

from enum import Enum, auto
from typing import NamedTuple

from mineswooper.app.wordings import Wordings
from mineswooper.messages import N_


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


class UserEvent(Enum):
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
    """The player asks about a particular patch."""
    PICK = auto()
    """The player wants to choose patches to ask about."""
    AUTOPLAY = auto()
    PAUSE = auto()
    HIDE = auto()
    """The window went out of sight."""
    DISMISS = auto()
    """An explanation was closed."""
    CLOSE = auto()


class Effect(Enum):
    """What an event does. The members up to `HINT` call the `Activity` method of the same name."""

    MOVE = auto()
    ANSWER = auto()
    CORRECT = auto()
    EXPLAIN = auto()
    STEP = auto()
    TRY_DEAL = auto()
    INVITE = auto()
    HINT = auto()
    ALLOW = auto()
    """The event is permitted, and the code that sent it carries it out."""
    AS_BENEATH = auto()
    PAUSE = auto()
    RESUME = auto()
    STOP_PICKING = auto()
    LEAVE = auto()


class Kept(Enum):
    """What a mode stores in the history of games and practice answers."""

    NOTHING = auto()
    GAME = auto()
    NEW_MOVES = auto()
    """The new moves are stored as an assisted game when it ends, if the watched game was the
    player's own.
    """
    ANSWERS = auto()


class Transition(NamedTuple):
    effect: Effect
    to: Mode | None = None
    """The mode to enter on top of the current one. `RESUME`, `STOP_PICKING` and `LEAVE` go back."""


class ModeRules(NamedTuple):
    rows: dict[UserEvent, Transition]
    refusal: str
    kept: Kept = Kept.NOTHING
    invitation: Wordings | str = ""
    """What the status line says when there is no other message."""
    is_overlay: bool = False
    """Whether the board still shows the mode beneath."""


def _each(effect: Effect, *events: UserEvent) -> dict[UserEvent, Transition]:
    return dict.fromkeys(events, Transition(effect))


_ON_A_PATCH = UserEvent.TAP, UserEvent.MARK, UserEvent.TYPED
_HELP = {**_each(Effect.HINT, UserEvent.HINT), **_each(Effect.ALLOW, UserEvent.ODDS)}
_WHY_BY_PICKING = {
    UserEvent.WHY: Transition(Effect.EXPLAIN),
    UserEvent.PICK: Transition(Effect.INVITE, Mode.PICKING),
}
_CLOSES = _each(Effect.LEAVE, UserEvent.CLOSE)
_A_GAME = {
    **_each(Effect.MOVE, *_ON_A_PATCH, UserEvent.UNDO, UserEvent.REDO),
    **_HELP,
    **_WHY_BY_PICKING,
    **dict.fromkeys((UserEvent.PAUSE, UserEvent.HIDE), Transition(Effect.PAUSE, Mode.PAUSED)),
    UserEvent.AUTOPLAY: Transition(Effect.ALLOW),
}
_A_PUZZLE = ModeRules(
    {**_each(Effect.ANSWER, *_ON_A_PATCH), **_HELP, **_WHY_BY_PICKING, **_CLOSES},
    N_("that does not work in a puzzle, which takes one answer"),
    Kept.ANSWERS,
)
ASK_WHY = Wordings(
    N_("Choose a covered cell to see if it is safe, and why."),
    pearce=N_("Choose a covered patch to see if it is safe, and why."),
)

TABLE = {
    Mode.PLAYING: ModeRules(_A_GAME, N_("there is nothing to close"), Kept.GAME),
    Mode.PAUSED: ModeRules(
        {
            **_each(Effect.RESUME, UserEvent.TAP, UserEvent.PAUSE),
            UserEvent.CLOSE: Transition(Effect.AS_BENEATH),
        },
        N_("the game is paused"),
        invitation=Wordings(N_("Click the board to go on."), N_("Tap the board to go on.")),
        is_overlay=True,
    ),
    Mode.PICKING: ModeRules(
        {
            **_each(Effect.EXPLAIN, *_ON_A_PATCH, UserEvent.WHY),
            **_each(
                Effect.AS_BENEATH, UserEvent.HINT, UserEvent.ODDS, UserEvent.PAUSE, UserEvent.HIDE
            ),
            **_each(Effect.STOP_PICKING, UserEvent.DISMISS, UserEvent.CLOSE),
            UserEvent.PICK: Transition(Effect.INVITE),
        },
        N_("you are asking why, so close that first"),
        invitation=ASK_WHY,
        is_overlay=True,
    ),
    Mode.WATCHING: ModeRules(
        {
            **_each(Effect.EXPLAIN, *_ON_A_PATCH, UserEvent.WHY),
            **_each(Effect.STEP, UserEvent.UNDO, UserEvent.REDO),
            **_HELP,
            **_CLOSES,
            UserEvent.PICK: Transition(Effect.ALLOW),
        },
        N_("this game is only being watched; to make moves, try it from here"),
        invitation=ASK_WHY,
    ),
    Mode.TRYING: ModeRules(
        {**_A_GAME, **_CLOSES},
        N_("that does not work while you try a position"),
        Kept.NEW_MOVES,
        N_("You are trying it from here. New game ends the try."),
    ),
    Mode.PRACTISING: _A_PUZZLE,
    Mode.RUNNING: _A_PUZZLE,
    Mode.ASKING: ModeRules(
        {
            **_each(Effect.EXPLAIN, UserEvent.TAP, UserEvent.WHY),
            **_each(Effect.STEP, UserEvent.UNDO),
            **_HELP,
            **_CLOSES,
            UserEvent.MARK: Transition(Effect.CORRECT),
            UserEvent.TYPED: Transition(Effect.TRY_DEAL),
            UserEvent.PICK: Transition(Effect.ALLOW),
        },
        N_("that works only in a game, so close this position first"),
    ),
    Mode.EDITING: ModeRules(
        {**_each(Effect.CORRECT, *_ON_A_PATCH), **_each(Effect.STEP, UserEvent.UNDO), **_CLOSES},
        N_("finish correcting the position first"),
    ),
}
