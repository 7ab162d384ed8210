import asyncio

from monkey import START, Monkey
from textual import events

from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.terminal.app import TerminalApp

KEY_NAMES = {"Return": "enter", "PgDown": "pagedown"}


class TerminalMonkey(Monkey):
    def __init__(self, app, actions):
        super().__init__(app.session.panel, actions)
        self.app, self.at = app, (0, 0)

    def point(self, across, down):
        x, y, width, height = self.app.terminal.board.region.grow((0, 1, 1, 1))
        self.at = max(x + int(across * width), 0), y + int(down * height)
        self._mouse(events.MouseMove, 0)

    def button(self, button, *, down):
        self._mouse(events.MouseDown if down else events.MouseUp, 1 + "LMR".index(button))

    def key(self, key):
        key = KEY_NAMES.get(key, key.lower())
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def run(self, command):
        self.app.call_next(self.panel.run, command)

    def _mouse(self, kind, button):
        self.app.post_message(kind(None, *self.at, 0, 0, button, False, False, False, *self.at))


async def swing(actions):
    app = TerminalApp(Launch.prepare(Request(**START)))
    monkey = TerminalMonkey(app, actions)
    async with app.run_test() as pilot:
        for action in range(actions):
            if len(app.screen_stack) > 1:
                await pilot.press(monkey.chance.choice(["escape", "escape", "down", "enter"]))
            else:
                monkey.act(action)
            await asyncio.sleep(0.001)
            if action % 20 == 0:
                await pilot.pause()
                monkey.assert_nothing_is_stuck()
            monkey.take_stock(action)
            assert app.is_running
    return monkey.statuses


def test_monkey_at_the_terminal(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # It may well save a game.
    assert {"playing", "lost"} <= asyncio.run(swing(request.config.getoption("--monkey")))
