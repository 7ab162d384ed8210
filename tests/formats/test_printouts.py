"""Whatever we print as a field reads back as the same position."""

import io
import json
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest
from helpers import assert_refused, run_cli
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mineswooper import BadField, BadFile, MineField, Position, analyze, save
from mineswooper.board.crop import Crop
from mineswooper.board.sides import SIDES, in_order
from mineswooper.cli.main import main
from mineswooper.formats.reader import read
from mineswooper.support.collector import resume_collecting

WIDTHS = st.sampled_from([1, 2, 3, 4, 9, 10, 11, 15, 16, 19, 26, 30, 32, 38, 39, 40, 41, 103])
HEIGHTS = st.sampled_from([1, 2, 3, 4, 6, 10, 12, 16, 102])


@st.composite
def fields(draw, rules=("classic", "strict"), may_end=False):
    width, height, dice = draw(WIDTHS), draw(HEIGHTS), draw(st.randoms(use_true_random=True))
    assume(1 < width * height < 2000)
    form = {"shape": draw(st.sampled_from(["square", "hex"])), "wrap": draw(st.booleans())}
    mines, kind = max(width * height // 6, 1), draw(st.sampled_from(rules))
    try:
        field = MineField.new(width, height, mines, kind, seed=dice.getrandbits(30), **form)
    except BadField:
        assume(False)
    for _ in range(draw(st.integers(0, 30))):
        row, col = dice.choice(field.position.covered)
        is_mine = field.rows() and field.rows()[row][col] == "*"
        if kind != "swooper" and ((is_mine and not may_end) or dice.random() < 0.15):
            field.mark(row, col)
        else:
            field.probe(row, col)
        if field.status != "playing":
            assume(may_end)
            break
    return field


def printed(*arguments, stdin="", **environment):
    typed = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))
    out = io.TextIOWrapper(io.BytesIO(), write_through=True)
    with (
        patch.dict("os.environ", environment),
        patch.object(sys, "stdin", typed),
        redirect_stdout(out),
    ):
        status = main(list(map(str, arguments)))
    resume_collecting()
    assert not status
    return out.buffer.getvalue().decode()


def last_print(field, folder, before=""):
    save(field, folder / "game")
    told = printed("play", folder / "game", "--ui", "text", stdin=f"{before}\nabout\nshow")
    return told.rpartition("uses no network.")[2]


@settings(max_examples=150)
@given(fields(), st.sampled_from(["", "odds", "cross-marks"]))
def test_text_play(tmp_path_factory, field, before):
    text = last_print(field, tmp_path_factory.mktemp("game"), before)
    assert str(Position.parse(text)) == str(field.position), text


@settings(max_examples=100)
@given(fields(("classic", "strict", "swooper"), may_end=True), st.sampled_from(["", "odds"]))
def test_text_play_after_the_end(tmp_path_factory, field, before):
    text = last_print(field, tmp_path_factory.mktemp("game"), before)
    record, true = read(text.encode()), field.position
    if "-" in text.replace("left: -", ""):  # Swooper turns the field over, which leaves a board.
        assert (record.position.grid, record.layout) == (true.grid, field.game.layout), text
        return
    seen = record.position
    shown = bytearray(true.shown)
    if field.status == "lost":  # Strict lets a marked mine be probed, and the blast hides the mark.
        shown[field.game.line[-1].patch] = seen.shown[field.game.line[-1].patch]
    assert (seen.grid, seen.shown) == (true.grid, shown), text
    assert seen.mines in (true.mines, None), text


@settings(max_examples=150)
@given(fields(), st.sampled_from(["", "1"]), st.booleans())
def test_analyze(field, colour, has_total):
    position = Crop(field.position).with_total(field.position.mines if has_total else None).visible
    table = printed("analyze", "-", stdin=str(position), FORCE_COLOR=colour)
    assert str(Position.parse(table)) == str(position), table


@settings(max_examples=60)
@given(fields(), st.sets(st.sampled_from(SIDES)), st.data())
def test_doubts_are_printed_and_read_back(field, sides, data):
    position = Position.parse(str(field.position))
    cut = () if position.grid.form else in_order(sides)
    places = st.tuples(st.integers(0, position.height - 1), st.integers(0, position.width - 1))
    crop = Crop(position, cut, cut[:1], tuple(data.draw(st.sets(places, max_size=3))))
    for text in (str(crop), printed("analyze", "-", stdin=str(crop))):
        assert read(text.encode()).crop == crop, text
        assert Position.parse(text).unread == crop.position.unread


@settings(max_examples=100)
@given(fields(), st.booleans())
def test_an_older_print_is_read_rightly_or_refused(tmp_path_factory, field, is_table):
    """It has no line that names the field, and no word of hexagons."""
    position = field.position
    if is_table:
        text = printed("analyze", "-", stdin=str(position).replace("F", "H"))
    else:
        text = last_print(field, tmp_path_factory.mktemp("game"))
    lines = [line for line in text.split("\n") if not line.startswith(("Position:", "These are"))]
    without_ruler = [line for line in lines if line.split()[:2] != ["0", "1"] or "#" in line]
    for kept in (lines, without_ruler)[: 1 + (position.width < 15 and not is_table)]:
        try:
            seen = Position.parse("\n".join(kept))
        except BadFile:
            continue
        if kept is lines and position.height > 1:
            assert (seen.grid, seen.covered) == (position.grid, position.covered), text
        if seen.grid.area == position.grid.area:
            assert analyze(seen).safe <= analyze(position).safe, text


def test_hexagons_that_are_typed_with_no_header_are_not_taken_for_squares():
    rows = "# # # #\n # # # #\n1 2 # #\n . 1 # #"
    with pytest.raises(BadFile, match="shape hex"):
        Position.parse(rows)
    assert str(Position.parse(f"# shape hex\n{rows}")).split("\n")[::3] == ["4x4x? hex", "12HH"]


def test_a_table_that_lacks_a_part_is_refused():
    table = printed("analyze", "-", stdin="30x2x5\n1" + "H" * 29 + "\n" + "H" * 30)
    first, rest = table.split("\n\n")
    with pytest.raises(BadFile, match="its table is 15x2, but the line below says 30x2"):
        Position.parse(first + rest[rest.index("\nPosition") :])


def test_a_reading_as_json_keeps_its_doubts():
    reading = {"rows": ["HHH", "11H"], "mines": None, "cut": ["left"], "doubtful": []}
    answer = run_cli("analyze", "-", "--json", stdin=json.dumps(reading))
    assert json.loads(answer.stdout)["safe"] == []
    assert "Is this the left of the board? If so, add --cut none" in answer.stderr
    doubted = json.dumps(reading | {"cut": [], "doubtful": [[1, 0]]})
    assert "add --trust-reading" in " ".join(run_cli("analyze", "-", stdin=doubted).stdout.split())
    trusted = run_cli("analyze", "-", "--json", "--trust-reading", stdin=doubted)
    assert json.loads(trusted.stdout)["safe"] == [[0, 2], [1, 2]]
    assert_refused(run_cli("analyze", "-", stdin="3x1x? cut left\n1H"), "header says 3")
