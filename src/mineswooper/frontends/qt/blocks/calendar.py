"""The calendar widget, which shows a month of daily boards with a button for each day."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Action, Calendar
from mineswooper.frontends.qt.blocks.buttons import Button
from mineswooper.frontends.qt.widgets import plain_label
from mineswooper.messages import _

_WEEKS, _DAYS = 6, 7


class CalendarView(QWidget):
    def __init__(self, session: Session, block: Calendar) -> None:
        super().__init__()
        self._title, grid = plain_label(scale=1.15), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._title, 0, 0, 1, _DAYS)
        for column, heading in enumerate(block.headings):
            grid.addWidget(plain_label(heading), 1, column, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(column, 1)
        self.days = [
            Button(lambda day: session.act(block.name, int(day))) for __ in range(_WEEKS * _DAYS)
        ]
        for index, button in enumerate(self.days):
            grid.addWidget(button, 2 + index // _DAYS, index % _DAYS)

    def show_block(self, block: Calendar) -> None:
        self._title.setText(block.title)
        days = [day for week in block.weeks for day in week] + [0] * len(self.days)
        words = {"*": "\N{BLACK STAR}", "+": _("won"), "~": _("late"), "-": _("tried")}
        signs = block.signs
        for button, day in zip(self.days, days, strict=False):
            result = words.get(signs.get(day, ""), _("today") * (day == block.today))
            action = Action(str(day), f"{day} {result}".strip(), enabled=day <= block.last)
            button.offer(action, leads=day in block.won)
            button.setVisible(day != 0)
