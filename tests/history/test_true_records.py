"""What counts as a record, in new games and in those that an older release stored."""

import json
import resource
import shutil
import subprocess

import pytest
from helpers import COMMAND, assert_refused, choose, history, open_panel, run_cli

from mineswooper import BadFile, MineField, load, save
from mineswooper.errors import CannotWrite
from mineswooper.history import games, statistics
from mineswooper.history.answers import answers
from mineswooper.history.progress import progress_of


def win(field):
    panel = open_panel(field)
    panel.model.probe(0, 0)
    for patch in range(field.game.grid.area):
        if field.game.is_covered(patch) and not field.game.layout[patch]:
            field.probe(*field.game.grid.row_col(patch))
    return panel


def test_a_board_that_its_first_probe_wins_sets_no_record():
    assert "best time" not in win(MineField.from_rows(["...*"])).screen.result
    assert statistics.standings(history())[0].best_ms is None
    assert "best time" in win(MineField.from_rows(["..*."])).screen.result


def test_swooper_has_one_record_for_a_size():
    for rows in ([".*..", "...*"], [".*..", "...."]):
        win(MineField.from_rows(rows, "swooper"))
    (field,) = json.loads(run_cli("stats", "--json").stdout)["fields"]
    assert (field["games"], field["mines"], field["streak"]) == (2, None, 2)


def test_a_strict_game_needs_a_click_for_every_safe_patch(tmp_path):
    save(win(MineField.from_rows(["....", "...*"], "strict")).model, tmp_path / "game")
    info = json.loads(run_cli("info", tmp_path / "game", "--json").stdout)
    assert [info[key] for key in ("bbbv", "zini", "fewest_clicks", "efficiency")] == [7, 7, 7, 1]


def test_games_that_an_older_release_stored_follow_the_same_rules(home, samples, no_slips):
    home.mkdir()
    shutil.copy(samples / "history-3-rules.sqlite", history().path)
    fields = {each.kind.rules: each for each in statistics.standings(history())}
    assert (fields["swooper"].games, fields["classic"].best_ms) == (2, None)
    strict = [each for each in statistics.games(history()) if each.kind.rules == "strict"]
    assert sorted(each.measures[:2] for each in strict) == [(7, 2), (7, 7)]
    patterns = progress_of(history()).patterns.values()
    assert sum(each.missed for each in patterns) == 4  # One of them was undone.


@pytest.mark.parametrize("version", [4, 5, 6])
def test_a_history_with_answers_opens_whole(home, samples, version):
    home.mkdir()
    shutil.copy(samples / f"history-{version}.sqlite", history().path)
    (listed,) = statistics.games(history())
    assert games.replay_of(history(), listed.id)[0].status == "won"
    assert [(a.pattern, a.is_right, a.help) for a in answers(history())] == [
        ("1-2-1", True, "hint")
    ]


def test_a_game_that_can_be_written_nowhere_is_not_called_kept():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    result = subprocess.run(
        [*COMMAND, "--ui", "text", "--size", "2x1", "--mines", "1"],
        input="0 0\n",
        capture_output=True,
        text=True,
        preexec_fn=no_room,
        check=True,
    )
    assert ("This game is not kept" in result.stdout, "are kept" in result.stdout) == (True, False)


def test_such_a_game_is_added_once_there_is_room(monkeypatch):
    def full(*_, **__):
        raise CannotWrite("the disk is full")

    with monkeypatch.context() as patch:
        for module in ("pending", "database"):
            patch.setattr(f"mineswooper.history.{module}.make_folder", full)
        panel = win(MineField.from_rows(["..*."]))
    assert "not kept" in panel.screen.errors[0]
    choose(panel, "quit")
    assert statistics.totals(history()) == (1, 1, 0)


def test_unclaiming_a_name_leaves_the_records_page_sound(home, samples):
    home.mkdir()
    shutil.copy(samples / "history-2.sqlite", history().path)
    with history().transaction(writing=True) as database:
        database.execute("UPDATE games SET width = 3 WHERE player NOT NULL")
    panel = open_panel()
    last = len(statistics.standings(history())) - 1
    for action in (["stats"], ["record", last], ["tab", 4], ["claim"], ["tab", 2]):
        panel.screen.session.act(*action)
    assert panel.screen.view.page.blocks[1].chosen == last - 1


def test_a_saved_game_with_an_unknown_key_is_refused(tmp_path):
    save(MineField.new(4, 4, 2, shape="hex"), path := tmp_path / "game")
    path.write_text(path.read_text().replace('"shape"', '"Shape"'))
    with pytest.raises(BadFile, match="'Shape'"):
        load(path)


def test_the_public_faults(corpus):
    def typed(name):
        return run_cli("--ui", "text", stdin=(corpus / "more-faults" / name).read_text()).stdout

    assert "at most 500,000 cells" in typed("review_undo_x100.txt")
    assert "mistyped" not in typed("long_code.txt")
    info = run_cli("info", corpus / "more-faults" / "strict_win.mineswooper", "--json")
    assert json.loads(info.stdout)["efficiency"] == 1
    assert_refused(
        run_cli("info", corpus / "more-faults" / "unknown_key_Shape.mineswooper"), "Shape"
    )
