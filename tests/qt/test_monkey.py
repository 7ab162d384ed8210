import random

import monkey
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

KEYS = [*"FHJKLTTOPUVNXM", "Space", "Space", "Return", "Left", "Right", "PgDown", "End"]


def test_monkey_at_the_window(open_window, request):
    player, chance = open_window(**monkey.START), random.Random(1)
    window, actions = player.window, request.config.getoption("--monkey")
    memory, held, games = monkey.Memory(actions), set(), set()
    for action in range(actions):
        roll = chance.random()
        if dialog := QApplication.activeModalWidget():
            buttons = [] if isinstance(dialog, QFileDialog) else dialog.findChildren(QPushButton)
            chance.choice([dialog.reject, *(button.click for button in buttons)])()
            window.activateWindow()
        elif popup := QApplication.activePopupWidget():
            popup.close()
        elif roll < 0.3:
            point = QPoint(*(chance.randint(-9, side) for side in window.board.size().toTuple()))
            player.aim_at(window.board.mapTo(window, point))
        elif roll < 0.7:
            button = chance.choice("LLLRM")
            player.buttons(button.lower() if button in held else button)
            held ^= {button}
        elif roll < 0.92:
            player.keys(chance.choice(KEYS))
        elif roll < 0.95 and player.panel.stage.offers:
            player.panel.run(chance.choice(player.panel.stage.offers).command)
        elif roll < 0.96:
            player.keys("F2")
        else:
            player.panel.run(chance.choice(monkey.menu_items(player.panel)).command)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not held:
            monkey.assert_nothing_is_stuck(player.panel)
        games.add(player.field.status)
        memory.at(action)
    assert {"playing", "lost"} <= games
