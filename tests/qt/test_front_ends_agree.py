import asyncio

from helpers import SEEDED, WINNING_MOVES, run_cli, winning_keys

from mineswooper import load
from mineswooper.app.choice import FieldChoice
from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.terminal.app import TerminalApp

SAME_GAME = {"choice": FieldChoice(6, 5), "seed": 3}


def test_one_script_gives_one_game_through_all_three(open_window, tmp_path):
    keys = ["space" if key == " " else key for key in winning_keys()]
    desktop = open_window(**SAME_GAME).keys(*keys).field

    async def in_a_terminal():
        async with TerminalApp(Launch.prepare(Request(**SAME_GAME))).run_test() as pilot:
            await pilot.press(*keys)
        return pilot.app.session.panel.model

    script = "".join(f"{kind} {row} {col}\n" for kind, row, col in WINNING_MOVES)
    run_cli(*SEEDED, "--ui", "text", stdin=f"{script}save {tmp_path / 'game'}\n")
    for field in (desktop, asyncio.run(in_a_terminal()), load(tmp_path / "game")):
        assert [(move.kind, *divmod(move.patch, 6)) for move in field.game.log] == WINNING_MOVES
        assert field.status == "won"
