import json
from xml.dom import minidom

import pytest
from helpers import assert_refused, run_cli
from PIL import Image

POSITION = "4x3x2\n01HH\n01HH\n01HH"


def test_json():
    answer = json.loads(run_cli("analyze", "-", "--json", stdin=POSITION).stdout)
    assert answer["probabilities"][0] == [None, None, 0, pytest.approx(1 / 3)]
    assert (answer["exact"], answer["safe"], answer["mines"]) == (True, [[0, 2], [2, 2]], [[1, 2]])
    assert answer["best"] in answer["safe"]
    assert set(answer["hint"]) == {"patch", "clues", "technique", "text"}


def test_it_explains_the_way_on():
    told = " ".join(run_cli("analyze", "-", stdin=POSITION).stdout.split())
    assert "gets all that it needs from those cells" in told


def test_the_table_is_coloured_only_on_request():
    plain = run_cli("analyze", "-", stdin=POSITION).stdout
    assert plain.splitlines()[2].split() == ["1", ".", "1", "100%", "33%"]
    assert "\x1b[" in run_cli("analyze", "-", stdin=POSITION, env={"FORCE_COLOR": "1"}).stdout


def test_a_saved_game(samples):
    answer = json.loads(run_cli("analyze", samples / "game-1.mineswooper", "--json").stdout)
    assert answer["safe"] == [[2, 4]]


def test_heat_maps_need_no_display(tmp_path):
    for name in ("map.png", "map.SVG"):
        run_cli("analyze", "-", "--image", tmp_path / name, stdin=POSITION, env={"DISPLAY": None})
    red, _, blue = Image.open(tmp_path / "map.png").getpixel((94, 8))
    assert blue > 2 * red
    texts = minidom.parse(str(tmp_path / "map.SVG")).getElementsByTagName("text")
    assert any("33" in text.toxml() for text in texts)


def test_bad_input():
    assert_refused(run_cli("analyze", "-", stdin="2x1x1\n2H"), "the 2 at row 0, column 0")
    assert_refused(run_cli("analyze", "-", "--image", "map.gif"), ".png or .svg", code=2)


def test_version_names_the_kernel():
    assert "pure-Python" in run_cli("--version", env={"MINESWOOPER_PURE_PYTHON": "1"}).stdout
