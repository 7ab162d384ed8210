import csv
import io
import json
import shutil
import sqlite3
import zlib
from itertools import permutations

import pytest
from helpers import assert_refused, choose, history, move, open_panel, run_cli

from mineswooper import MineField, analyze, load, save
from mineswooper.app.host import WINDOW
from mineswooper.game.game import Kind
from mineswooper.history import games, statistics
from mineswooper.history.answers import answers
from mineswooper.history.csv_export import write_csv
from mineswooper.history.database import History
from mineswooper.history.imports import import_files
from mineswooper.history.merge import export, merge
from mineswooper.mvc import Answer


def stats(home):
    return run_cli("stats", "--csv", env={"MINESWOOPER_HOME": str(home)}).stdout


@pytest.mark.parametrize("version", [1, 2, 4, 5, 6])
def test_a_history_goes_whole_to_another_device(samples, tmp_path, home, version):
    (there := tmp_path / "there").mkdir()
    shutil.copy(samples / f"history-{version}.sqlite", there / "history.sqlite")
    run_cli("stats", "--export", tmp_path / "out", env={"MINESWOOPER_HOME": str(there)})
    assert '"skipped": 0' in run_cli("import", tmp_path / "out", "--json").stdout
    assert '"added": 0' in run_cli("import", tmp_path / "out", "--json").stdout
    assert stats(home) == stats(there)
    assert len(stats(home).splitlines()) > 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "newer"),
        ("DROP TABLE replays", "damaged"),
        ("UPDATE games SET width = 'wide'", "damaged"),
        ("UPDATE games SET played = 'yesterday'", "damaged"),
        ("UPDATE games SET rules = 'chess'", "damaged"),
        ("UPDATE games SET ms = 1 << 62", "damaged"),
        ("CREATE VIEW endless AS SELECT 1", "damaged"),
    ],
)
def test_a_bad_history_adds_nothing(samples, tmp_path, home, change, cause):
    before, other = stats(home), shutil.copy(samples / "history-2.sqlite", tmp_path / "other")
    database = sqlite3.connect(other, isolation_level=None)
    database.execute(change)
    database.close()
    assert_refused(run_cli("import", other), cause)
    assert stats(home) == before


def test_a_game_that_went_further_replaces_itself_and_never_goes_back(tmp_path, home):
    panel = open_panel(MineField.from_rows(["*.*."]))
    for patch in (1, 0):
        move(panel, Kind.PROBE, patch)
    run_cli("stats", "--export", lost := tmp_path / "lost")
    choose(panel, "undo")
    move(panel, Kind.PROBE, 3)
    run_cli("stats", "--export", won := tmp_path / "won")
    for path in (lost, won, lost):
        run_cli("import", path, env={"MINESWOOPER_HOME": str(tmp_path / "there")})
    assert stats(tmp_path / "there") == stats(home)
    assert stats(home).count(",random,won,") == 1


def exported(monkeypatch, folder, play):
    """Play on a device of its own, and return its history's file."""
    with monkeypatch.context() as patch:
        patch.setenv("MINESWOOPER_HOME", str(folder))
        play()
        export(history(), path := folder.with_suffix(".sqlite"))
    return path


def contents(folder):
    device = History(folder)
    write_csv(device, table := io.StringIO())
    rows = [row[:14] for row in csv.reader(table.getvalue().splitlines())]
    return rows, statistics.standings(device), answers(device), statistics.players(device)


def test_any_order_of_imports_gives_the_union(monkeypatch, tmp_path):
    saved = MineField.from_rows(["*.*..*."])
    saved.probe(0, 1)
    save(saved, tmp_path / "begun")

    def ending(*patches, keep_as=None):
        def play():
            panel = open_panel(load(tmp_path / "begun"), seed=1)
            for patch in patches:
                move(panel, Kind.PROBE, patch)
            if keep_as:
                save(panel.model, keep_as)
            panel.screen.session.act("drill", "1-2-1")
            panel.screen.session.move("probe", *min(analyze(panel.scene.position).safe))
            choose(panel, "quit", *[Answer.DISCARD] * panel.has_work_to_lose())

        return play

    plays = [ending(3, 4, 6, keep_as=tmp_path / "won"), ending(6, 4, 3), ending(0), ending()]
    files = [exported(monkeypatch, tmp_path / f"from-{n}", play) for n, play in enumerate(plays)]
    results = []
    for number, order in enumerate(list(permutations([*files, tmp_path / "won"]))[::7]):
        device = History(tmp_path / str(number))
        for path in (*order, order[0]):
            assert not import_files(device, [str(path)], lambda *_: None, print).failed
        results.append(contents(device.folder))
    assert all(each == results[0] for each in results)
    assert (statistics.totals(device), len(answers(device))) == ((3, 2, 0), 4)
    assert statistics.players(device) == []


def test_daily_counts_of_drills_become_answers(samples, tmp_path):
    def with_drills(name, tries, errors):
        database = sqlite3.connect(shutil.copy(samples / "history-3.sqlite", tmp_path / name))
        with database:
            row = "2025-03-01", "drill", "chain", tries, errors, 1000
            database.execute("INSERT INTO skills VALUES (?, ?, ?, ?, ?, ?)", row)
        database.close()
        return tmp_path / name

    for path in (with_drills("one", 3, 1), with_drills("other", 2, 2), tmp_path / "one"):
        merge(history(), path)
    kept = answers(history())
    assert (len(kept), sum(a.is_right for a in kept), sum(a.ms for a in kept)) == (5, 2, 2000)
    assert_refused(run_cli("import", with_drills("huge", 10**9, 0)), "250,000 answers")


def test_a_deleted_game_stays_deleted_until_that_is_taken_back(tmp_path):
    panel = open_panel(MineField.from_rows(["*.*."]), WINDOW)
    for patch in (1, 3):
        move(panel, Kind.PROBE, patch)
    export(history(), before := tmp_path / "before")
    merge(there := History(tmp_path / "there"), before)
    for action in (["stats"], ["tab", 3], ["delete"]):
        panel.screen.session.act(*action)
    merge(history(), before)
    export(history(), deleted := tmp_path / "deleted")
    merge(there, deleted)
    assert statistics.totals(history()) == statistics.totals(there) == (0, 0, 0)
    for action in (["close"], ["stats"], ["tab", 3], ["undelete"], ["undelete"]):
        panel.screen.session.act(*action)
    merge(history(), deleted)
    merge(there, history().path)
    assert statistics.totals(history()) == statistics.totals(there) == (1, 1, 0)
    assert games.replay_of(history(), statistics.games(history())[0].id)[0].status == "won"


def changed(samples, tmp_path, statement, *values, version=2):
    sample = samples / f"history-{version}.sqlite"
    database = sqlite3.connect(shutil.copy(sample, tmp_path / "other"))
    with database:
        database.execute(statement, values)
    database.close()
    return tmp_path / "other"


def test_a_replay_that_inflates_too_far_costs_only_its_game(samples, tmp_path):
    bomb = zlib.compress(b'{"width": 5, "padding": "' + b" " * 2**25 + b'"}')
    other = changed(samples, tmp_path, "UPDATE replays SET saved = ? WHERE game = 1", bomb)
    result = run_cli("import", other, "--json")
    assert_refused(result, "game 1: its replay is damaged, or inflates past the limit")
    assert json.loads(result.stdout) == {"added": 3, "skipped": 0, "failed": 1}


def test_an_imported_historys_text_stays_text(samples, tmp_path, home):
    run_cli("import", changed(samples, tmp_path, "UPDATE reviews SET verdict = '=1+1'", version=6))
    assert (",'=1+1," in stats(home), ",=1+1" in stats(home)) == (True, False)
    other = changed(samples, tmp_path, "UPDATE patterns SET pattern = pattern || char(27)")
    assert_refused(run_cli("import", other), "damaged")


def test_the_public_faults(corpus, tmp_path):
    def imported(*names):
        device = History(tmp_path / " ".join(names))
        paths = [[str(corpus / "more-faults" / name)] for name in names]
        return device, [import_files(device, each, lambda *_: None, str) for each in paths]

    assert statistics.totals(imported("two_wins_A.sqlite", "two_wins_B.sqlite")[0]).won == 2
    for order in permutations(["own_win.mineswooper", "own_win.sqlite"]):
        assert [each.player for each in statistics.games(imported(*order)[0])] == [None]
    for name in ("replay_600MB.sqlite", "history_verdict.sqlite"):
        device, (tally,) = imported(name)
        assert (tally.failed, statistics.totals(device).games) == (1, 0)
