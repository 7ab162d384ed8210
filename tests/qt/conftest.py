import pytest

pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)

from helpers import BOARD
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mineswooper import MineField
from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.qt.window import Window

BUTTONS = {
    "L": Qt.MouseButton.LeftButton,
    "R": Qt.MouseButton.RightButton,
    "M": Qt.MouseButton.MiddleButton,
}


class Player:
    """Sends events to the native window, so that Qt routes them as it would a real mouse's."""

    def __init__(self, window):
        self.window, self.panel = window, window.session.panel
        self.point = QPoint()

    @property
    def field(self):
        return self.panel.model

    def aim(self, row, col):
        board = self.window.board
        centre = board.placing.logical_rect(self.panel.scene.game.grid.patch_at(row, col)).center()
        return self.aim_at(board.viewport().mapTo(self.window, centre))

    def aim_at(self, point):
        self.point = point
        QTest.mouseMove(self.window.windowHandle(), point)
        return self

    def buttons(self, script, modifier=Qt.KeyboardModifier.NoModifier):
        """A capital presses a button, and a small letter releases it."""
        for letter in script:
            send = QTest.mousePress if letter.isupper() else QTest.mouseRelease
            send(self.window.windowHandle(), BUTTONS[letter.upper()], modifier, self.point)
        return self

    def keys(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), key)
        return self

    def pressed(self):
        return sorted(map(self.field.game.grid.row_col, self.panel.scene.pressed))


@pytest.fixture
def open_window(qtbot):
    windows = []

    def opened(field=None, **request):
        window = Window(Launch.prepare(Request(field, **request)))
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        qtbot.waitUntil(lambda: bool(window.menu_bar.by_name))
        return Player(window)

    yield opened
    for window in windows:
        for button in BUTTONS.values():  # QTest would keep a held button for the next test.
            QTest.mouseRelease(window.windowHandle(), button, pos=QPoint(-1, -1))
        window.session.panel.close()
        window.deleteLater()
    qtbot.wait(1)


@pytest.fixture
def player(open_window):
    return open_window(MineField.from_rows(BOARD))
