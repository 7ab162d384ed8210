"""Reading positions and fields as a bot's writer does."""

import json
from xml.etree import ElementTree

import pytest
from helpers import run_cli

from mineswooper import (
    BadField,
    IllegalMove,
    MineField,
    Position,
    analyze,
    best_move,
    explain,
    fewest_clicks,
    generate,
    hint,
    review,
    save,
)

ROWS = ["...*.", ".....", ".....", "*...*"]


def test_a_position_can_be_read_and_made_from_an_array():
    position = Position.parse("3x2x1\n01F\n01H")
    assert (position[0, 1], position[0, 2], position.marked) == (1, None, [(0, 2)])
    assert position.covered == [(0, 2), (1, 2)]
    assert position.neighbours(0, 0) == [(0, 1), (1, 0), (1, 1)]
    assert (position.numbers.dtype, position.numbers.tolist()) == ("int8", [[0, 1, -1]] * 2)
    assert str(Position.from_array(position.numbers, 1)) == "3x2x1\n01H\n01H"
    with pytest.raises(IllegalMove):
        position[-1, 0]


@pytest.mark.parametrize("numbers", [[1, 2], [[9]], [[0.5]], [[1], [1, 2]], [["H"]], None, [[]]])
def test_a_bad_array_is_refused(numbers):
    with pytest.raises(BadField):
        Position.from_array(numbers, 1)


def test_a_copy_goes_its_own_way():
    field = MineField.from_rows(ROWS)
    field.probe(0, 0)
    field.mark(0, 3)
    field.undo()
    twin, before = field.copy(), str(field)
    assert (twin.redo(), twin.probe(3, 0), twin.status) == (True, -1, "lost")
    assert (str(field), field.status, field.redo()) == (before, "playing", True)
    assert [move[:2] for move in twin.moves] == [
        ("probe", (0, 0)),
        ("mark", (0, 3)),
        ("probe", (3, 0)),
    ]


def test_the_review_is_the_commands(tmp_path):
    field = MineField.from_rows(ROWS)
    field.probe(0, 0)
    field.probe(0, 3)
    save(field, tmp_path / "lost.mineswooper")
    printed = json.loads(run_cli("review", tmp_path / "lost.mineswooper", "--json").stdout)
    judged = review(field)
    assert (judged.verdict, judged.moves[-1]["verdict"]) == ("mistake", "blunder")
    assert json.loads(json.dumps(judged.moves)) == printed["moves"]


def test_a_level_or_a_code_makes_a_field():
    board = generate(level="expert", seed=3)
    field = MineField.new(code=board.code)
    assert (field.rows(), field.start, field.mines) == (board.rows, board.start, 99)
    assert generate(code=board.code).rows == board.rows
    assert MineField.new(level="beginner", mines=20).position.header == "9x9x20"
    assert all(
        ElementTree.fromstring(each._repr_svg_()).tag.endswith("svg") for each in (board, field)
    )
    with pytest.raises(BadField, match="its own board"):
        MineField.new(9, 9, code=board.code)


@pytest.mark.parametrize("function", [analyze, best_move, hint, explain, fewest_clicks])
def test_the_wrong_type_is_told_what_to_pass(function):
    with pytest.raises(TypeError, match=r"not MineField; try field\."):
        function(MineField.new())
