import csv
import json
import shutil
import sqlite3
import subprocess
from datetime import UTC, datetime

import pytest
from helpers import BOARD, COMMAND, assert_refused, choose, history, open_panel, run_cli, timed_game

from mineswooper import MineField, load, save
from mineswooper.history import games, statistics
from mineswooper.history.statistics import Filter


def finish(ms, *, win=True, board="*.."):
    panel, mine = open_panel(MineField.from_rows([board])), board.index("*")
    panel.model.probe(0, mine + 1)
    panel.model.clock.stop_at(ms)
    if not win:
        panel.model.probe(0, mine)
    for col in (0, len(board) - 1):
        if panel.model.status == "playing" and col != mine:
            panel.model.probe(0, col)
    return panel


def stats(*flags):
    return json.loads(run_cli("stats", "--json", *flags).stdout)


def test_best_times_win_rate_and_streaks():
    played = [(900, 1, ".*...."), (950, 1, "..*..."), (5, 0, "...*.."), (800, 1, "*.....")]
    results = [finish(ms, win=win, board=board).screen.result for ms, win, board in played]
    assert ["best time" in result for result in results] == [True, False, False, True]
    (last,) = (each.measures for each in statistics.games(history()) if each.measures.ms == 800)
    assert "3BV 1, 3BV/s 1.25, clicks 2, efficiency 50%" in str(last)
    (field,) = stats()["fields"]
    assert field | {"win_rate": 0.75, "best_seconds": 0.8, "streak": 1, "best_streak": 2} == field


def test_a_board_that_was_played_before_sets_no_record():
    finish(100, win=False)
    assert "best time" not in finish(50).screen.result
    assert [game.assisted for game in statistics.games(history(), descending=False)] == [
        False,
        True,
    ]


def test_claiming_an_unknown_name_says_so():
    assert_refused(run_cli("stats", "--claim", "nobody"), "no imported game is by 'nobody'", code=0)


def test_lose_undo_and_win_is_one_assisted_game():
    panel = finish(100, win=False)
    choose(panel, "undo")
    panel.model.probe(0, 2)
    (game,) = statistics.games(history())
    assert (game.won, game.assisted, statistics.standings(history())[0].best_ms) == (
        True,
        True,
        None,
    )
    assert len(games.replay_of(history(), game.id)[0].log) == 4


def test_winning_from_a_saved_copy_after_losing_is_assisted_too(tmp_path):
    panel = open_panel(MineField.from_rows(["*.."]))
    panel.model.probe(0, 1)
    save(panel.model, tmp_path / "copy")
    panel.model.probe(0, 0)
    open_panel(load(tmp_path / "copy")).model.probe(0, 2)
    assert [(game.won, game.assisted) for game in statistics.games(history())] == [(True, True)]


def test_the_list_sorts_filters_and_pages():
    for ms in (300, 100, 200):
        finish(ms, win=ms != 200)

    def times(*arguments, **keywords):
        return [game.measures.ms for game in statistics.games(history(), *arguments, **keywords)]

    assert times() == [200, 100, 300]
    assert times(Filter(won=True), "seconds", descending=False) == [100, 300]
    assert times(sort="seconds", rows=slice(1, 2)) == [200]
    assert times(Filter(player="%")) == []


def test_many_games_at_once_lose_nothing():
    command = [*COMMAND, "--ui", "text", "--size", "3x3", "--mines", "0"]
    players = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for _ in range(3)
    ]
    for player in players:
        player.stdin.write(b"0 0\nnew\n" * 15)
        player.stdin.close()
    assert [player.wait() for player in players] == [0, 0, 0]
    assert statistics.totals(history()) == (45, 45, 0)


def test_import(tmp_path):
    name = '=1+1,"\x1b[31m'
    field = timed_game(["*.."], [(0, "probe", 0, 1), (2000, "probe", 0, 2)])
    field.game.player, field.game.played = name, datetime(2011, 3, 4, tzinfo=UTC)
    (folder := tmp_path / "replays" / "deep").mkdir(parents=True)
    save(field, folder / "a")
    run_cli("convert", folder / "a", folder / "same.evf")
    (folder / "bad.avf").write_bytes(b"\1\2\3")
    (folder / "board.txt").write_text("\n".join(BOARD))
    result = run_cli("import", folder.parent, "--json")
    assert json.loads(result.stdout) == {"added": 1, "skipped": 2, "failed": 1}
    assert_refused(result, "bad.avf")
    assert json.loads(run_cli("import", folder / "a", "--json").stdout)["skipped"] == 1

    assert (stats()["games"], stats()["fields"]) == (1, [])
    assert stats("--claim", name)["fields"][0]["best_seconds"] == 2
    assert stats("--unclaim", name)["fields"] == []
    (row,) = csv.DictReader(run_cli("stats", "--csv").stdout.splitlines())
    assert (row["player"], row["played"][:10]) == ("'=1+1,\"?[31m", "2011-03-04")
    assert "\x1b" not in run_cli("stats").stdout + run_cli("info", folder / "a").stdout


@pytest.mark.parametrize("kind", ["damaged", "newer", "foreign"])
def test_a_history_that_cannot_be_used_is_left_alone(home, kind):
    home.mkdir()
    path = home / "history.sqlite"
    if kind == "damaged":
        path.write_bytes(b"not a database" * 100)
    else:
        database = sqlite3.connect(path)
        database.execute("PRAGMA user_version = 99" if kind == "newer" else "CREATE TABLE t (x)")
        database.close()
    before = path.read_bytes()
    panel = finish(100)
    assert "Victory" in panel.screen.result
    assert len(panel.screen.errors) == 1
    assert_refused(run_cli("stats"), "as it is")
    assert path.read_bytes() == before


def test_the_frozen_sample_opens_whole(home, samples):
    home.mkdir()
    shutil.copy(samples / "history-1.sqlite", home / "history.sqlite")
    finish(50)
    summary = stats()
    assert (summary["games"], summary["players"]) == (
        4,
        [{"name": "guest", "games": 1, "claimed": True}],
    )
    assert all(
        games.replay_of(history(), game.id)[1] == game.measures.ms
        for game in statistics.games(history())
    )
