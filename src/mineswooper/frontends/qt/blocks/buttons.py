"""The window's buttons. They paint themselves, since a Qt style sheet would slow the launch."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy

from mineswooper.app.view import Action
from mineswooper.frontends.qt.look import art
from mineswooper.frontends.qt.look.icons import EMBLEMS
from mineswooper.frontends.qt.look.theme import current_theme
from mineswooper.frontends.qt.widgets import paint_panel, pixmap

HEIGHT = 36
_ICON, _GAP, _PADDING = 18, 7, 12
_EMBLEM, _BESIDE_EMBLEM = 40, 61
_Act = Callable[[str], None]


class Button(QPushButton):
    """A button that does not take the keyboard focus when it is clicked."""

    def __init__(self, act: _Act, icon: Callable[[QPainter], None] | None = None) -> None:
        super().__init__()
        self.action = Action("", "")
        self.leads = False
        """Whether this is the default button, which is drawn in the accent colour."""
        self._icon, self._wordless, self._pressed_for = icon, False, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if icon is not None:  # It gives way in a narrow window.
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: act(self.action.name))

    def offer(self, action: Action, *, leads: bool = False) -> None:
        if (action, leads) != (self.action, self.leads):
            self.action, self.leads = action, leads
            keys = f" ({action.keys[0]})" if action.keys else ""
            self.setText(action.label)
            self.setEnabled(action.enabled)
            self.setToolTip((action.about or action.words) + keys if keys or self._icon else "")
            self.setAccessibleDescription(action.about)
            self.update()

    def show_words(self, *, shown: bool) -> None:
        if shown == self._wordless and self._icon is not None:
            self._wordless = not shown
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(HEIGHT if self._wordless else self._content_width() + 2 * _PADDING, HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(HEIGHT, HEIGHT) if self._icon else self.sizeHint() - QSize(_PADDING, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_for = self.action.label
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Treat the second click as a press only if the first was on this same button, and not on
        whatever the button replaced.
        """
        if self._pressed_for == self.action.label:
            super().mousePressEvent(event)

    def hideEvent(self, event: object) -> None:
        self._pressed_for = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        filled = (self.leads and self.isEnabled()) or bool(self.action.checked)
        fill = QColor(theme.accent if filled else theme.covered if theme.bevelled else theme.panel)
        ink = QColor(theme.panel if filled else theme.text)
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            amount = 116 if self.isDown() else 106
            fill = fill.darker(amount) if fill.lightness() > 100 else fill.lighter(amount + 20)
        ink.setAlphaF(1 if self.isEnabled() else 0.4)
        with QPainter(self) as painter:
            area = QRectF(self.rect())
            paint_panel(painter, area, fill, sunken=self.isDown())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self.hasFocus():
                painter.setPen(art.pen(theme.panel if filled else theme.accent, 2))
                painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 6, 6)
            painter.setPen(ink)
            self.paint_content(painter, ink)

    def paint_content(self, painter: QPainter, ink: QColor) -> None:
        left = max((self.width() - self._content_width()) // 2, _GAP)
        lead = _ICON + _GAP if self._icon else 0
        if not self._wordless:
            room = self.width() - left - lead - 3
            words = self.fontMetrics().elidedText(
                self.action.words, Qt.TextElideMode.ElideRight, room
            )
            painter.drawText(
                QRectF(left + lead, 0, room, self.height()), Qt.AlignmentFlag.AlignVCenter, words
            )
        if self._icon is not None:
            painter.translate(left, (self.height() - _ICON) / 2)
            painter.scale(_ICON / art.SIDE, _ICON / art.SIDE)
            painter.setPen(art.pen(ink.name(QColor.NameFormat.HexArgb), 10))
            self._icon(painter)

    def _content_width(self) -> int:
        words = self.fontMetrics().horizontalAdvance(self.action.words) + 1
        return _ICON if self._wordless else words + (_ICON + _GAP if self._icon else 0)


class Tile(Button):
    """A large button, with a line that explains it."""

    def __init__(self, act: _Act) -> None:
        super().__init__(act)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        wrap, room = Qt.TextFlag.TextWordWrap, width - _BESIDE_EMBLEM - _GAP
        about = self.fontMetrics().boundingRect(0, 0, room, 0, wrap, self.action.about)
        return self._title_height(room) + about.height() + 27

    def _title_font(self) -> QFont:
        font = self.font()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * 1.1)
        return font

    def _title_height(self, room: int) -> int:
        metrics = QFontMetrics(self._title_font())
        return metrics.boundingRect(
            0, 0, room, 0, Qt.TextFlag.TextWordWrap, self.action.words
        ).height()

    def paint_content(self, painter: QPainter, ink: QColor) -> None:
        area = self.rect().adjusted(_BESIDE_EMBLEM, 11, -_GAP, 0)
        painter.setFont(self._title_font())
        painter.drawText(area, Qt.TextFlag.TextWordWrap, self.action.words)
        painter.setFont(self.font())
        painter.setPen(ink if self.leads else QColor(current_theme().faint_text))
        below = area.adjusted(0, self._title_height(area.width()) + 3, 0, 0)
        painter.drawText(below, Qt.TextFlag.TextWordWrap, self.action.about)
        if draw := EMBLEMS.get(self.action.name):
            painter.drawPixmap(_PADDING - 1, _PADDING - 1, pixmap(self, _EMBLEM, draw))


class ButtonRow(QBoxLayout):
    """A row or a column of buttons, one for each action."""

    def __init__(self, act: _Act, *, stacked: bool = False, kind: type[Button] = Button) -> None:
        super().__init__(self.Direction.TopToBottom if stacked else self.Direction.LeftToRight)
        self._act, self._kind = act, kind
        self.buttons: list[Button] = []
        self.setSpacing(6 if kind is Button else 10)

    def offer(self, actions: Sequence[Action], leader: str = "") -> None:
        # Buttons are reused, so one that is being pressed outlives a change of note.
        while len(self.buttons) < len(actions):
            self.buttons.append(self._kind(self._act))
            self.addWidget(self.buttons[-1], int(self._kind is Tile))
        for index, each in enumerate(self.buttons):
            if index < len(actions):
                each.offer(actions[index], leads=actions[index].name == leader)
            each.setVisible(index < len(actions))
