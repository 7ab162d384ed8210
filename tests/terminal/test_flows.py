"""The terminal UI, driven by Textual's pilot."""

from terminal.piloting import played

from mineswooper import load
from mineswooper.app.choice import FieldChoice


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
        await session.click_patch(row, col, button)
    await session.sees("Victory!")


@played()
async def test_hints_odds_a_loss_and_its_review(session, tmp_path):
    await session.keys("space", "t")
    await session.sees("this area")
    await session.keys("t", "t")
    await session.sees("1 of 2")
    await session.click("[Next")
    await session.sees("2 of 2")
    await session.keys("b")
    await session.sees("1 of 2")
    await session.keys("escape", "o")
    await session.sees("ok safe")
    await session.keys("o", "l", "d", "right", "enter")
    await session.sees("100 points")
    await session.keys("v")
    await session.sees("Key move 1 of 1")
    await session.keys("n")
    await session.sees("The game as a whole")
    await session.keys("escape", "f4")
    await session.click("Games")
    await session.click("5x4")
    await session.sees("[Try it from here: Enter]")


@played()
async def test_menus_pause_save_and_open(session, tmp_path):
    await session.keys("space", "f10", "right", "r")
    await session.sees("3 safe cells remain.")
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
    await session.sees("Rating 1500")
    await session.keys("escape", "f9", "down", "enter")
    session.app.screen.query_one("Input").value = "g, ctrl+b"
    await session.keys("enter", "escape", "g")
    await session.sees(">F")


@played()
async def test_quitting_asks_about_unsaved_moves(session, tmp_path):
    await session.keys("space", "ctrl+c")
    await session.sees("Save this game?")
    await session.keys("c")
    assert session.app.is_running
    await session.keys("q", "d")
    assert session.app.return_code == 0


@played()
async def test_menus_go_back_a_level(session, tmp_path):
    await session.keys("alt+g", "b")
    await session.sees("Kind of board")
    await session.keys("escape")
    await session.sees("Retry this board")
    await session.keys("b", "left")
    await session.sees("Retry this board")


@played()
async def test_each_menu_drops_down_under_its_name(session, tmp_path):
    bar = session.text.split("\n")[0]
    # The first is what Textual makes of Alt+F.
    for key, name in (("ctrl+right", "File"), ("alt+v", "View"), ("left", "Game")):
        await session.keys(key)
        assert session.text.split("\n")[1].index(f"+- {name}") == bar.index(name) - 1
    await session.click("Help")
    await session.sees("About")


@played()
async def test_a_terminal_that_shrinks_under_a_menu_says_so(session, tmp_path):
    await session.keys("alt+g")
    await session.resize(20, 10)
    await session.sees("Needs 24x6")
    await session.resize(80, 24)
    await session.sees("Retry this board")


@played()
async def test_the_keys_that_terminals_are_used_to(session, tmp_path):
    await session.keys("?")
    await session.sees("Mineswooper help")
    await session.keys("q", "space", "l", "l", "l", "space")
    layout = session.panel.model.game.layout
    await session.keys("r")
    assert (session.panel.model.game.layout, session.panel.model.status) == (layout, "playing")
    await session.keys("n")
    assert session.panel.model.game.layout != layout
    await session.keys("q")
    assert session.app.return_code == 0


@played()
async def test_a_key_that_the_player_has_bound_comes_first(session, tmp_path):
    await session.keys("f9", "down", "enter")
    session.app.screen.query_one("Input").value = "q"
    await session.keys("enter", "escape", "q")
    await session.sees(">F")


@played()
async def test_the_welcome_explains_its_games_and_starts_one(session, tmp_path):
    await session.keys("ctrl+g")
    await session.sees("[Expert] 30 x 16, 99 mines")
    await session.click("[Expert]")
    await session.sees("Mines 99")


@played()
async def test_tab_goes_to_the_frontier(session, tmp_path):
    await session.keys("space", "tab", "f")
    assert [move.kind for move in session.panel.model.game.log] == ["probe", "mark"]
