import asyncio
import random

import monkey
from textual import events

from mineswooper.app.launch import Launch, Request
from mineswooper.tui.app import TerminalApp

KEYS = [*"fhjklttopuvnxm", "space", "space", "enter", "left", "right", "pagedown", "end"]


def mouse(kind, point, button=0):
    return kind(None, *point, 0, 0, button, False, False, False, *point)


async def swing(actions):
    chance, memory, held, games, point = (
        random.Random(1),
        monkey.Memory(actions),
        set(),
        set(),
        (40, 4),
    )
    app = TerminalApp(Launch.prepare(Request(**monkey.START)))
    panel = app.panel
    async with app.run_test() as pilot:
        for action in range(actions):
            roll = chance.random()
            if len(app.screen_stack) > 1:
                await pilot.press(chance.choice(["escape", "escape", "down", "enter"]))
            elif roll < 0.3:
                point = chance.randint(28, 52), chance.randint(1, 10)
                app.post_message(mouse(events.MouseMove, point))
            elif roll < 0.7:
                button = chance.choice([1, 1, 1, 2, 3])
                app.post_message(
                    mouse(events.MouseUp if button in held else events.MouseDown, point, button)
                )
                held ^= {button}
            elif roll < 0.92:
                key = chance.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            elif roll < 0.95 and panel.stage.offers:
                app.call_next(panel.run, chance.choice(panel.stage.offers).command)
            elif roll < 0.96:
                app.post_message(events.Key("f2", None))
            else:
                app.call_next(panel.run, chance.choice(monkey.menu_items(panel)).command)
            await asyncio.sleep(0.001)
            if not held and action % 20 == 0:
                await pilot.pause()
                monkey.assert_nothing_is_stuck(panel)
            games.add(panel.model.status)
            memory.at(action)
            assert app.is_running
    return games


def test_monkey_at_the_terminal(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # It may well save a game.
    assert {"playing", "lost"} <= asyncio.run(swing(request.config.getoption("--monkey")))
