"""Presses and releases of mouse buttons, turned into moves as players' hands expect."""

from enum import Enum, auto

from mineswooper.game import Kind


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Gestures:
    """Knows the buttons only. The caller applies each move to the patch under the pointer."""

    def __init__(self) -> None:
        self._held: set[Button] = set()
        self.armed: Kind | None = None
        """The move that the next release makes."""

    def press(self, button: Button, *, shift: bool = False) -> Kind | None:
        self._held.add(button)
        if button is Button.MIDDLE or {Button.LEFT, Button.RIGHT} <= self._held:
            self.armed = Kind.CHORD
        elif Button.MIDDLE in self._held:
            pass  # A stray finger during a middle-button chord.
        elif button is Button.RIGHT or shift:
            return Kind.MARK
        else:
            self.armed = Kind.PROBE
        return None

    def release(self, button: Button) -> Kind | None:
        """Fire what is armed. That disarms it, so the other button of a chord does nothing."""
        if button not in self._held:
            return None
        self._held.remove(button)
        kind, self.armed = self.armed, None
        return kind

    def cancel(self) -> None:
        self._held.clear()
        self.armed = None
