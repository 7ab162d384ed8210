"""Driving the terminal UI with Textual's pilot."""

import asyncio

import pytest
from helpers import BOARD

from mineswooper import MineField
from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.terminal.app import TerminalApp


class Session:
    def __init__(self, pilot):
        self.pilot, self.app, self.panel = pilot, pilot.app, pilot.app.session.panel

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def keys(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    @property
    def terminal(self):
        return self.app.terminal

    async def click(self, words):
        lines = enumerate(self.text.split("\n"))
        x, y = next((line.index(words), y) for y, line in lines if words in line)
        await self.pilot.click(offset=(x, y))
        await self.pilot.pause()

    async def click_patch(self, row, col, button=1):
        across, tall = self.terminal.board.pen.size
        await self.pilot.click("BoardWidget", (col * across + 1, row * tall), button=button)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause()

    async def sees(self, words):
        for _ in range(200):
            if words in self.text:
                assert self.text.isascii()
                return
            await self.pilot.pause(0.02)
        pytest.fail(f"no {words!r} in\n{self.text}")


def play(script, size=(80, 24), **request):
    async def run():
        wanted = Request(**request) if request else Request(MineField.from_rows(BOARD))
        async with TerminalApp(Launch.prepare(wanted)).run_test(size=size) as pilot:
            await pilot.pause()
            await script(Session(pilot))

    asyncio.run(run())


def played(size=(80, 24), **request):
    def decorate(script):
        def test(tmp_path):
            play(lambda session: script(session, tmp_path), size, **request)

        return test

    return decorate
