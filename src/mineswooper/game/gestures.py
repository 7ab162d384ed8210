"""Presses and releases of mouse buttons, turned into moves as players' hands expect."""

from enum import IntEnum, auto
from typing import NamedTuple

from mineswooper.game.game import Kind


class Button(IntEnum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Click(NamedTuple):
    kind: Kind
    patch: int


class Gestures:
    """Turns presses and releases of mouse buttons into probes, marks and chords, for the front ends
    and the replay readers. A patch of None is off the board.
    """

    def __init__(self) -> None:
        self.held: set[Button] = set()
        self.armed: Kind | None = None
        """The move that the next release makes, wherever the pointer is then."""
        self._wasted: Click | None = None

    def press(
        self, button: Button, patch: int | None, *, markable: bool, instead: Kind | None = None
    ) -> Click | None:
        """Record a button press, and return the mark that it makes at once, if any.

        Probes and chords wait for the release. `instead` is the move that Shift turns the left
        button into: a mark in Mineswooper, and a chord in other programs.
        """
        self.held.add(button)
        if len(self.held) > 1 or button is Button.MIDDLE or instead is Kind.CHORD:
            self.armed, self._wasted = Kind.CHORD, None
        elif button is Button.LEFT and instead is None:
            self.armed = Kind.PROBE
        elif patch is not None and markable:
            return Click(Kind.MARK, patch)
        elif patch is not None:
            # A right press on a number is a wasted click only if no chord follows.
            self._wasted = Click(Kind.MARK, patch)
        return None

    def release(self, button: Button, patch: int | None) -> Click | None:
        """Record a button release, and return the click that it completes, if any.

        A chord happens at the first release, so releasing its other button does nothing.
        """
        if button not in self.held:
            return None
        self.held.remove(button)
        kind, wasted = self.armed, self._wasted
        self.armed = self._wasted = None
        return wasted if kind is None or patch is None else Click(kind, patch)

    def cancel(self) -> None:
        self.held.clear()
        self.armed = self._wasted = None
