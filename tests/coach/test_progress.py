"""Made pupils, and what the progress page and `stats` make of them."""

import csv
import json

from helpers import BOARD, choose, history, open_panel, run_cli
from pupils import add_games, pupil_game

from mineswooper import MineField, explain, save
from mineswooper.app.view import Chart, Table
from mineswooper.coach.progress import PatternTally, advice_for
from mineswooper.history.progress import progress_of


def page():
    panel = open_panel(seed=1)
    choose(panel, "progress")
    return panel, panel.screen.view.page.blocks


def test_one_who_always_misses_a_pattern_is_sent_to_practise_it():
    add_games(history(), [pupil_game(seed, misses="1-2-1") for seed in range(40)])
    panel, blocks = page()
    assert blocks[0].text.startswith('Practise "1-2-1": you missed it')
    assert {Chart, Table} <= set(map(type, blocks))
    panel.screen.session.act("practise")
    assert explain(panel.scene.game.position).pattern == "1-2-1"


def test_one_who_is_slow_at_a_pattern_is_told_how_slow():
    add_games(history(), [pupil_game(seed, slow_at="1-1") for seed in range(12)])
    advice = page()[1][0].text
    assert advice.startswith('Practise "1-1": you get it right, but take')


def test_one_with_no_weakness_is_sent_on_a_timed_run():
    add_games(history(), map(pupil_game, range(6)))
    panel, _ = page()
    panel.screen.session.act("practise")
    assert panel.screen.note.title == "Timed run"


def test_too_few_games_show_no_figure():
    add_games(history(), map(pupil_game, range(3)))
    assert [block.text for block in page()[1]] == [
        "Finish 2 more games for advice of your own. Meanwhile, try the course."
    ]


def test_a_pattern_that_is_seldom_met_gives_no_advice():
    assert advice_for(20, {"hole": PatternTally(0, 4)}).topic == "course"
    assert advice_for(20, {"hole": PatternTally(0, 5)}).topic == "hole"


def test_an_assisted_game_is_marked_and_not_dropped():
    panel = open_panel(MineField.from_rows(BOARD))
    panel.model.probe(0, 0)
    choose(panel, "hint")
    panel.model.probe(0, 3)
    progress = progress_of(history())
    assert (progress.games, progress.assisted, progress.accuracies) == (1, 1, [(0, True)])


def test_stats_has_progress_under_a_new_key_and_in_the_last_columns(tmp_path):
    fields = [pupil_game(seed, misses="1-2") for seed in range(6)]
    for number, field in enumerate(fields):
        field.game.player = "Ann"
        save(field, tmp_path / f"{number}.mineswooper")
    run_cli("import", *tmp_path.glob("*.mineswooper"))
    assert json.loads(run_cli("stats", "--json").stdout)["progress"]["games"] == 0
    answer = json.loads(run_cli("stats", "--json", "--claim", "Ann").stdout)
    assert set(answer) >= {"games", "won", "fields", "players"}
    progress, lost = answer["progress"], sum(field.status == "lost" for field in fields)
    assert (progress["games"], len(progress["accuracy"]), progress["assisted"]) == (6, 6, 0)
    assert (progress["lost_by_mistake"], progress["lost_by_luck"]) == (lost, 0)
    assert sum(each["missed"] for each in progress["patterns"]) == lost > 0
    assert set(progress["advice"]) == {"text", "topic"}
    headings, *rows = csv.reader(run_cli("stats", "--csv").stdout.splitlines())
    assert headings[13:16] == ["clicks", "verdict", "accuracy"]
    assert [row[14] for row in rows].count("mistake") == lost


def test_scattered_slips_are_not_praised():
    patterns = {
        "all safe": PatternTally(900, 0, 9000),
        "1-2": PatternTally(1, 2),
        "hole": PatternTally(1, 2),
    }
    assert advice_for(10, patterns).topic == "mixed"


def test_a_pattern_behind_most_mistakes_is_named_though_it_is_seldom_missed():
    advice = advice_for(7, {"all safe": PatternTally(400, 4, 900), "hole": PatternTally(1, 1)})
    assert advice.topic == "all safe"
    assert "4 of your 5 mistakes" in advice.text
