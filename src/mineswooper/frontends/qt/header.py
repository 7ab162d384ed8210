"""The strip above the board: the level button, the mine counter, Reset, the timer, and the Hint,
Undo, Odds and Sound buttons.
"""

from functools import partial

from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Action, Header
from mineswooper.frontends.qt.blocks.buttons import HEIGHT, Button
from mineswooper.frontends.qt.gauge import Gauge
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.icons import ICONS
from mineswooper.frontends.qt.widgets import pixmap
from mineswooper.messages import _

_FACE = 26
_WIDTH_WITHOUT_WORDS = 510


class Face(Button):
    def __init__(self, session: Session) -> None:
        super().__init__(session.act)
        self.setFixedSize(HEIGHT + 8, HEIGHT)
        self.mood = "playing"
        self._pictures: dict[str, QPixmap] = {}

    def show_mood(self, mood: str) -> None:
        if mood != self.mood:
            self.mood = mood
            self.update()

    def paint_content(self, painter: QPainter, ink: QColor) -> None:
        if self.mood not in self._pictures:
            self._pictures[self.mood] = pixmap(self, _FACE, partial(art.draw, name=self.mood))
        corner = (self.width() - _FACE) // 2, (HEIGHT - _FACE) // 2
        painter.drawPixmap(*corner, self._pictures[self.mood])


class HeaderBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.level = Button(session.act, ICONS["welcome"])
        self.counter = Gauge(art.flag)
        self.timer = Gauge(lambda painter, colours: art.draw(painter, "clock", colours.text))
        self.reset = Face(session)
        self.tools = {name: Button(session.act, ICONS[name]) for name in ("hint", "undo", "odds")}
        self.sounds = Button(session.act, self._draw_speaker)
        self.sounds.show_words(shown=False)
        self._speaker = "silence"
        self._shown: tuple[object, ...] = ()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for group in (
            [self.level],
            [self.counter, self.reset, self.timer],
            [*self.tools.values(), self.sounds],
        ):
            if row.count():
                row.addStretch()
            for widget in group:
                row.addWidget(widget)

    def _draw_speaker(self, painter: QPainter) -> None:
        ICONS[self._speaker](painter)

    def translate(self) -> None:
        self.reset.offer(Action("reset", _("&Reset"), ("F2",), about=_("Reset: start a new game")))
        for gauge, name in ((self.counter, _("Mines left")), (self.timer, _("Time"))):
            gauge.setAccessibleName(name)
            gauge.setToolTip(name)

    def show_header(self, header: Header) -> None:
        self.counter.show_text(header.counter)
        self.timer.show_text(header.clock)
        self.reset.show_mood(header.mood)
        if (shown := (header.level, header.tools, header.sounds)) != self._shown:
            self._shown = shown
            self.level.offer(Action("welcome", header.level, about=_("Choose a game")))
            if header.sounds is not None:
                self._speaker = "sounds" if header.sounds.checked else "silence"
                self.sounds.offer(header.sounds._replace(about=header.sounds.words))
            for action in header.tools:
                if action.name in self.tools:
                    self.tools[action.name].offer(action)
            self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        """Leave the tools as bare icons where their words would be cut."""
        words = "".join(button.action.words for button in (self.level, *self.tools.values()))
        fits = self.width() >= _WIDTH_WITHOUT_WORDS + self.fontMetrics().horizontalAdvance(words)
        for button in self.tools.values():
            button.show_words(shown=fits)
