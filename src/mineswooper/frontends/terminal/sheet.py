"""A widget with scrolling lines above a fixed footer, in which the keyboard can reach every
clickable word.
"""

from collections.abc import Callable, Sequence

from mineswooper.frontends.terminal.lines import Line, Lines, Word, length
from mineswooper.messages import _

Spot = tuple[int, int]
"""A line and a word. The footer's lines have negative indexes, which scrolling does not change."""
_FEWEST_ROWS = 3
"""If a fixed footer would leave the body fewer rows than this, the footer scrolls too."""


class Sheet(Lines):
    def __init__(self, choose: Callable[[Callable[[], object]], object], more: str = "") -> None:
        """Set up the sheet.

        `choose` is called with a chosen word's action. `more` names the key that pages the text,
        for a sheet shown while the arrow keys belong to the board.
        """
        super().__init__()
        self.spot: Spot | None = None
        self._choose, self._more = choose, more
        self._body: Sequence[Line] = ()
        self._foot: Sequence[Line] = ()
        self._rows = self._top = 0
        self._numbers: list[int | None] = []

    @property
    def word(self) -> Word | None:
        return self.spot and self._at(self.spot)

    @property
    def overflows(self) -> bool:
        return len(self._body) + len(self._foot) > self._rows

    def fill(self, body: Sequence[Line], foot: Sequence[Line], rows: int, *, anew: bool) -> None:
        if rows - len(foot) < _FEWEST_ROWS:
            body, foot = [*body, *foot], ()
        self._body, self._foot, self._rows = body, foot, rows
        live = [] if self._more else self._live()
        if anew:
            self._top, self.spot = 0, next((s for s in live if self._at(s).first), None)
        if self.spot not in live:
            line, index = self.spot or (0, 0)
            self.spot = min(
                live,
                key=lambda s: ((s[0] < 0) != (line < 0), abs(s[0] - line), abs(s[1] - index)),
                default=None,
            )
        self._draw()

    def take_key(self, key: str) -> bool:
        """Handle a key that moves the selection or chooses a word, and return whether the key was
        used.
        """
        if key in ("up", "down"):
            self._climb(1 if key == "down" else -1)
        elif key in ("left", "right", "tab", "shift+tab"):
            self._pass(1 if key in ("right", "tab") else -1, whole_group="tab" in key)
        elif key in ("pageup", "pagedown", "home", "end"):
            far = self._room if key.startswith("page") else len(self._body)
            self._leap(far if key in ("pagedown", "end") else -far)
        else:
            lettered = (w for w in map(self._at, self._live()) if w.letter.lower() == key.lower())
            word = self.word if key in ("enter", "space") else next(lettered, None)
            if word is None or word.action is None:
                return False
            self._choose(word.action)
        return True

    def turn(self) -> None:
        """Scroll down by a page, or back to the top from the last page."""
        self._scroll(self._room if self._top + self._room < len(self._body) else -self._top)

    def clicked(self, line: int, index: int) -> None:
        number, word = self._numbers[line], self.lines[line][index]
        if word.action is None:
            return
        if number is None:
            word.action()
            return
        if not self._more:
            self._go((number, index))
        self._choose(word.action)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(2)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-2)

    @property
    def _room(self) -> int:
        """The rows available for the body. If it overflows, one row says that there is more."""
        return max(self._rows - len(self._foot) - self.overflows, 1)

    def _at(self, spot: Spot) -> Word:
        return (self._foot if spot[0] < 0 else self._body)[spot[0]][spot[1]]

    def _live(self) -> list[Spot]:
        lines = (*enumerate(self._body), *enumerate(self._foot, -len(self._foot)))
        return [(n, i) for n, line in lines for i, word in enumerate(line) if word.action]

    def _depth(self, line: int) -> int:
        return line if line >= 0 else len(self._body) + len(self._foot) + line

    def _column(self, spot: Spot) -> int:
        return length((self._foot if spot[0] < 0 else self._body)[spot[0]][: spot[1]])

    def _climb(self, way: int) -> None:
        """Move the selection down (1) or up (-1) to the next line with a clickable word, scrolling
        first through any text on the way.
        """
        if (spot := self.spot) is None:
            self._scroll(way)
            return
        live, here, column = self._live(), self._depth(spot[0]), self._column(spot)
        ahead = [s for s in live if (self._depth(s[0]) - here) * way > 0]
        goal = min(
            ahead or live,
            key=lambda s: (self._depth(s[0]) * way, abs(self._column(s) - column)),
        )
        edge = self._top + self._room if way > 0 else self._top - 1
        hidden = 0 <= edge < len(self._body)
        if hidden and (not ahead or (self._depth(goal[0]) - edge) * way > 0):
            self._scroll(way)
        else:
            self._go(goal)

    def _pass(self, way: int, *, whole_group: bool) -> None:
        if self.spot is None:
            return
        live = self._live()[::way]
        at, group = live.index(self.spot), self._at(self.spot).group
        ahead = [*live[at + 1 :], *live[:at]]
        if whole_group:
            # Entering a table at another row would change what is selected.
            held = {self._at(s).group for s in live if self._at(s).first}
            ahead = [
                s
                for s in ahead
                if not (word := self._at(s)).group
                or (word.group != group and (word.first or word.group not in held))
            ]
        self._go(next(iter(ahead), self.spot))

    def _leap(self, rows: int) -> None:
        self._scroll(rows)
        seen = [s for s in self._live() if self._top <= s[0] < self._top + self._room]
        if seen:
            self._go(seen[-1 if rows > 0 else 0])

    def _go(self, spot: Spot) -> None:
        self.spot = spot
        if spot[0] >= 0:
            self._top = min(max(self._top, spot[0] + 1 - self._room), spot[0])
        self._draw()
        if reached := self._at(spot).reached:
            reached()

    def _scroll(self, rows: int) -> None:
        self._top += rows
        self._draw()

    def _draw(self) -> None:
        self._top = max(min(self._top, len(self._body) - self._room), 0)
        end = min(self._top + self._room, len(self._body))
        gap: list[Line] = [()] * (self._rows - len(self._foot) - (end - self._top))
        if gap and self.overflows:
            label = _("v more") if end < len(self._body) else _("^ top")
            label = f"[{label}: {self._more}]" if self._more else label
            gap[0] = [Word(f" {label}", self.turn, "button" if self._more else "faint")]
        self._numbers = [*range(self._top, end), *[None] * len(gap), *range(-len(self._foot), 0)]
        self.pointed = None
        if self.spot and self.spot[0] in self._numbers:
            self.pointed = self._numbers.index(self.spot[0]), self.spot[1]
        self.show_lines([*self._body[self._top : end], *gap, *self._foot])
