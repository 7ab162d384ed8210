"""Bytes become text under the encoding that is named, and never under a guess."""

import csv
import json

import pytest
from helpers import assert_refused, history, open_panel, run_cli

from mineswooper import load, save
from mineswooper.app.host import WINDOW
from mineswooper.history import games, statistics

NAMES = [("Tomáš", "cp1252"), ("Иван", "cp1251"), ("张三", "gb18030")]


def replay(folder, name, encoding):
    text = f"Player: {name}\nWidth: 2\nHeight: 1\nBoard:\n*0\n0 lc (16 0)\n0 lr (16 0)\n"
    (path := folder / "game.rawvf").write_bytes(text.encode(encoding))
    return path


def players():
    return [(each.name, each.claimed) for each in statistics.players(history())]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_a_name_is_unreadable_until_its_encoding_is_given(tmp_path, name, encoding):
    path = replay(tmp_path, name, encoding)
    plain = run_cli("info", path, "--json")
    assert ("\ufffd" in json.loads(plain.stdout)["player"], "--encoding" in plain.stderr) == (1, 1)
    told = run_cli("info", path, "--json", "--encoding", encoding)
    assert (json.loads(told.stdout)["player"], told.stderr) == (name, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_our_own_files_overrule_the_encoding(tmp_path, encoding):
    field = load(replay(tmp_path, "Иван", encoding), encoding="gb18030")
    save(field, tmp_path / "own")
    assert load(tmp_path / "own", encoding="gb18030").game.player == "Иван"


def test_importing_again_mends_a_name_and_keeps_its_claim(tmp_path):
    path = replay(tmp_path, "Tomáš", "cp1252")
    assert "--encoding" in run_cli("import", path).stderr
    games.claim(history(), players()[0][0])
    for flags in (["--encoding", "cp1252"], []):
        run_cli("import", path, *flags)
        assert players() == [("Tomáš", True)]
    table = run_cli("stats", "--csv", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert [row["player"] for row in csv.DictReader(table.splitlines())] == ["Tomáš"]


def test_an_import_offers_the_encoding_that_matches_a_claim(tmp_path):
    result = run_cli("import", replay(tmp_path, "张三", "gb18030"), "--claim", "张三")
    assert "--encoding gb18030" in result.stderr


def test_the_setting_applies_in_the_game(tmp_path):
    panel, path = open_panel(abilities=WINDOW), replay(tmp_path, "Иван", "cp1251")
    panel.screen.session.act("encoding-cp1251")
    panel.screen.session.open_file(str(path))
    assert panel.model.game.player == "Иван"


def test_what_cannot_be_read_names_the_flag(tmp_path):
    path = replay(tmp_path, "Ann", "utf-16-le")
    assert_refused(run_cli("info", path), "--encoding")
    assert run_cli("info", path, "--encoding", "utf-16-le").returncode == 0
    for name in ("klingon", "base64", "idna"):
        assert_refused(run_cli("info", path, "--encoding", name), "an encoding is", code=2)
