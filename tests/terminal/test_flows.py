"""The terminal UI, driven by Textual's pilot."""

import asyncio

import pytest
from helpers import BOARD

from mineswooper import MineField, load
from mineswooper.app.choice import FieldChoice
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

    async def sees(self, words):
        for _ in range(200):
            if words in self.text:
                assert self.text.isascii()
                return
            await self.pilot.pause(0.02)
        pytest.fail(f"no {words!r} in\n{self.text}")


def played(size=(80, 24), **request):
    def decorate(script):
        async def run(tmp_path):
            wanted = Request(**request) if request else Request(MineField.from_rows(BOARD))
            async with TerminalApp(Launch.prepare(wanted)).run_test(size=size) as pilot:
                await pilot.pause()
                await script(Session(pilot), tmp_path)

        def test(tmp_path):
            asyncio.run(run(tmp_path))

        return test

    return decorate


@played(choice=FieldChoice(30, 16, 99))
async def test_expert_fits_in_80_by_24(session, tmp_path):
    assert session.text.count("[]") == 30 * 16 - 1


@played(choice=FieldChoice(1000, 1000), seed=1)
async def test_a_huge_field_scrolls_with_the_cursor(session, tmp_path):
    await session.keys(*["pagedown"] * 5, *["end"] * 6, "f")
    await session.sees(">F")
    assert session.panel.model.game.log[0].patch == 50_060


@played(size=(16, 5))
async def test_a_tiny_terminal_says_what_it_needs(session, tmp_path):
    await session.sees("Needs 24x6")


@played()
async def test_the_mouse_probes_marks_and_chords(session, tmp_path):
    for col, row, button in ((0, 0, 1), (3, 0, 3), (3, 1, 2)):
        await session.pilot.click("BoardView", (35 + 2 * col, row), button=button)
    await session.sees("Victory!")


@played()
async def test_hints_odds_a_loss_and_its_review(session, tmp_path):
    await session.keys("space", "t")
    await session.sees("There is a safe patch")
    await session.keys("t", "t")
    await session.sees("The 1 at A")
    await session.keys("escape", "o")
    await session.sees("**ok")
    await session.keys("o", "l", "d", "right", "enter")
    await session.sees("A mistake")
    await session.keys("v")
    await session.sees("Accuracy")
    await session.keys("n")
    await session.sees("A blunder")
    await session.keys("escape", "f4", "enter", "down", "enter", *["down"] * 5, "enter")
    await session.sees("[Play on: Return]")


@played()
async def test_menus_pause_save_and_open(session, tmp_path):
    await session.keys("space", "f10", "e", "r")
    await session.sees("3 safe patches remain.")
    await session.keys("enter", "p")
    await session.sees("Paused")
    await session.keys("p", "ctrl+s")
    session.app.screen.query_one("Input").value = str(tmp_path / "[b]game")
    await session.keys("enter", "f2", "ctrl+o")
    assert load(tmp_path / "[b]game").remaining == 3
    session.app.screen.query_one("Input").value = "[red]absent"
    await session.keys("enter")
    await session.sees("[red]absent")


@played(first_item="drill", seed=1)
async def test_a_drill(session, tmp_path):
    await session.sees("sure to be safe")
    await session.keys("escape", "f9", "down", "enter")
    session.app.screen.query_one("Input").value = "g, ctrl+g"
    await session.keys("enter", "escape", "g")
    await session.sees(">F")


@played()
async def test_quitting_asks_about_unsaved_moves(session, tmp_path):
    await session.keys("space", "ctrl+c")
    await session.sees("Save this game?")
    await session.keys("c")
    assert session.app.is_running
    await session.keys("escape", "d")
    assert session.app.return_code == 0


@played()
async def test_menus_go_back_a_level(session, tmp_path):
    await session.keys("alt+g", "d")
    await session.sees("No guessing")
    await session.keys("escape")
    await session.sees("Retry this board")
    await session.keys("d", "left")
    await session.sees("Retry this board")
