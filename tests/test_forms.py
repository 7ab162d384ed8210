"""Hexagons and wrapping fields, against an oracle that has its own idea of a neighbour."""

import json
import random
from functools import partial
from itertools import combinations, product

import numpy as np
import pytest
from helpers import assert_refused, run_cli

from mineswooper import (
    BadField,
    BadFile,
    MineField,
    Position,
    TooHard,
    analyze,
    bench,
    best_move,
    explain,
    fewest_clicks,
    generate,
    hint,
    load,
    review,
    save,
)

FORMS = [{"shape": "hex"}, {"wrap": True}, {"shape": "hex", "wrap": True}]
every_form = pytest.mark.parametrize("form", FORMS, ids=["hex", "wrap", "hex-wrap"])


def touching(row, col, width, height, shape="square", wrap=False):
    across = (-1, 0, 1) if shape == "square" else (0, 1) if row % 2 else (-1, 0)
    places = [
        (row, col - 1),
        (row, col + 1),
        *((row + d, col + r) for d in (-1, 1) for r in across),
    ]
    if wrap:
        return {(r % height, c % width) for r, c in places}
    return {(r, c) for r, c in places if 0 <= r < height and 0 <= c < width}


def sizes(form, most):
    least = 3 if form.get("wrap") else 1
    every = product(range(least, most + 1), repeat=2)
    return [(w, h) for w, h in every if w * h > 2 and not (len(form) == 2 and h % 2)]


def layouts_fitting(position, form):
    size = position.width, position.height
    clues = [
        (position[patch], touching(*patch, *size, **form))
        for patch in product(range(size[1]), range(size[0]))
        if position[patch] is not None
    ]
    every = map(set, combinations(position.covered, position.mines))
    return [mines for mines in every if all(len(near & mines) == n for n, near in clues)]


@every_form
def test_odds_hints_and_explanations_agree_with_the_oracle(form):
    for (width, height), seed in product(sizes(form, 5), range(6)):
        mines = min(1 + (width * height + seed) // 7, 3)
        field = MineField.new(width, height, mines, seed=seed, **form)
        field.probe(seed % height, seed % width)
        while field.status == "playing":
            position = field.position
            layouts, analysis = layouts_fitting(position, form), analyze(position)
            for patch in position.covered:
                share = sum(patch in each for each in layouts) / len(layouts)
                assert analysis.probabilities[patch] == pytest.approx(share)
                assert set(position.neighbours(*patch)) == touching(*patch, width, height, **form)
            tip, lesson = hint(position), explain(position)
            assert bool(tip) == lesson.safe == bool(analysis.safe)
            assert not tip or {tip.patch, lesson.patch} <= analysis.safe
            field.probe(*best_move(position))
        assert review(field).verdict in ("won", "unlucky")


@every_form
def test_no_guess_boards_need_no_guess(form):
    dealt, cases = 0, [*product(sizes(form, 6), (0.15, 0.3)), *product([(16, 16)], (0.2, 0.4, 0.7))]
    for (width, height), density in cases:
        try:
            board = generate(width, height, round(density * width * height), seed=1, **form)
        except TooHard:
            assert width * height < 40
            continue
        field, dealt = MineField.new(code=board.code), dealt + 1
        field.probe(*board.start)
        while field.status == "playing":
            field.probe(*min(analyze(field.position).safe))
        assert field.status == "won"
    assert dealt > len(cases) * 0.6


@every_form
def test_a_large_cascade_opens_all_that_it_should(form):
    field = MineField.new(120, 120, 40, deal="opening", seed=1, **form)
    field.probe(0, 0)
    position = field.position
    for patch in position.covered:
        assert 0 not in [position[near] for near in touching(*patch, 120, 120, **form)]
    assert len(position.covered) < 60


@every_form
def test_proofs_are_sound_on_large_fields(form):
    field = MineField.new(50, 48, 430, deal="no-guess", seed=2, **form)
    patch = (0, 0)
    for _ in range(60):
        assert field.probe(*patch) >= 0
        tip, patch = hint(field.position, patch), explain(field.position, patch).patch
        assert field.rows()[tip.patch[0]][tip.patch[1]] == "."
    assert {move["verdict"] for move in review(field).moves} == {"first", "safe"}


@every_form
@pytest.mark.parametrize("rules", ["classic", "strict", "swooper"])
def test_a_game_is_saved_in_its_form(form, rules, tmp_path):
    field = MineField.new(10, 10, 12, rules, seed=4, **form)
    field.probe(5, 5)
    save(field, tmp_path / "game")
    assert (
        load(tmp_path / "game").position
        == field.position
        == Position.parse(str(field), field.position.first_probe)
    )


@every_form
def test_the_bot_plays_in_the_kernel_as_in_the_engine(form):
    field = {"level": "beginner", "games": 40, "seed": 1, "jobs": 1, **form}
    assert bench(partial(best_move), **field).outcomes == bench(**field).outcomes
    assert bench(deal="fair", **field).wins == 40


@every_form
def test_the_fewest_clicks_clear_the_board(form):
    rows = generate(level="beginner", seed=5, **form).rows
    field = MineField.from_rows(rows, **form)
    for kind, *patch in fewest_clicks(rows, **form).clicks:
        getattr(field, kind)(*patch)
    assert field.status == "won"


@every_form
def test_the_vector_environment_counts_the_right_neighbours(form):
    envs = pytest.importorskip("gymnasium").make_vec("mineswooper.env:Mineswooper-v0", 1, **form)
    envs.reset(seed=1)
    chance, info = random.Random(1), {}
    while "mines" not in info:
        (seen,), _, _, _, info = envs.step(np.array([chance.randrange(100)]))
    for patch in zip(*np.nonzero(seen >= 0), strict=True):
        assert seen[patch] == sum(
            info["mines"][0][near] for near in touching(*patch, 10, 10, **form)
        )


@pytest.mark.parametrize("json_flag", [[], ["--json"]])
def test_a_printed_board_keeps_its_form_and_other_formats_refuse_it(tmp_path, json_flag):
    board = tmp_path / "board.txt"
    board.write_text(run_cli("generate", "--shape", "hex", "--wrap", *json_flag).stdout)
    assert load(board).position.header == "10x10x10 hex wrap"
    assert_refused(run_cli("convert", board, tmp_path / "a.mbf"), "mbf format cannot hold hexagons")


def test_what_cannot_be_is_refused():
    for size, form in (((2, 5), FORMS[1]), ((5, 5), FORMS[2]), ((5, 5), {"shape": "round"})):
        with pytest.raises(BadField):
            MineField.new(*size, **form)
    for text in (
        "3x3x1 hex\n1H\nHH",
        "2x2x1 torus\n1H\nHH",
    ):
        with pytest.raises(BadFile):
            Position.parse(text)


def test_the_frozen_codes_and_game(samples):
    for code, (header, rows) in json.loads((samples / "codes-2.json").read_text()).items():
        field = MineField.new(code=code)
        assert (field.position.header, field.rows()) == (header, rows)
    assert load(samples / "hex-2.mineswooper").position.header == "6x4x3 hex wrap"
