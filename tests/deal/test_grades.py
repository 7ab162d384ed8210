"""A no-guess deal of a chosen grade, from the menu to the saved game."""

import json

import pytest
from helpers import choose, open_panel

from mineswooper import BadFile, MineField, generate, load, save
from mineswooper.deal.codes import code_of, start_of


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "evil"])
def test_the_menu_deals_its_grade(grade, tmp_path):
    panel = open_panel(seed=1)
    choose(panel, "beginner")
    choose(panel, f"grade-{grade}")
    assert [
        name
        for name in panel.items
        if name.startswith(("grade-", "deal-")) and panel.items[name].checked()
    ] == [f"grade-{grade}"]
    save(panel.model, tmp_path / "undealt")
    panel.screen.session.move("probe", 4, 4)
    start = panel.model.game.start
    assert panel.model.rows() == generate(9, 9, 10, (4, 4), grade=grade, seed=start.seed).rows
    (again := load(tmp_path / "undealt")).probe(4, 4)
    assert again.rows() == panel.model.rows()
    assert start_of(code_of(panel.model.game.again())).layout == start.layout


def test_a_grade_lasts_to_the_next_launch_until_another_deal_is_chosen():
    choose(open_panel(), "grade-hard")
    panel = open_panel()
    assert panel.model.game.start.grade == "hard"
    choose(panel, "deal-no-guess")
    assert panel.model.game.start.grade is None


def test_a_saved_game_with_an_unknown_grade_is_refused(tmp_path):
    save(MineField.new(deal="no-guess"), path := tmp_path / "game")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"grade": "cruel"}))
    with pytest.raises(BadFile, match="grade"):
        load(path)
