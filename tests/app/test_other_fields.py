"""Hexagons and wrapping fields, as a player meets them."""

import json
import random
from itertools import product
from xml.etree import ElementTree

import pytest
from helpers import choose, open_panel, run_cli

from mineswooper import MineField, analyze
from mineswooper.app.choice import FieldChoice
from mineswooper.app.host import WINDOW
from mineswooper.app.slides import where_to_look
from mineswooper.board.grid import FORMS, Grid
from mineswooper.coach.puzzles.patterns import for_form
from mineswooper.formats import links
from mineswooper.pictures.wrap_frame import Framing

ROWS = ["*.....", "......", "...*..", "......"]


@pytest.mark.parametrize(("form", "slid"), list(product(FORMS, range(3))))
def test_tiles_that_share_a_side_are_neighbours_however_it_is_slid(form, slid):
    grid = Grid(5, 4).in_form(form)
    framing = Framing(5, 4, grid.shape == "hex", grid.wrap, slid, -slid)
    tiling = framing.tiling
    for patch in range(grid.area):
        tile = framing.tiles_of(patch)[0]
        assert {tiling.patch_at(*corner) for corner in tiling.corners(tile, 0.97)} == {tile}
        beyond = {framing.patch_of(side[2]) for side in tiling.sides(tile) if side[2] is not None}
        assert beyond <= set(grid.neighbours(patch))
        assert grid.shape == "square" or beyond == set(grid.neighbours(patch))
        assert framing.framed(bytes(range(grid.area)))[tile] == patch


def test_a_click_on_the_rim_of_a_slid_field_plays_the_far_edge():
    panel = open_panel(MineField.from_rows(ROWS, wrap=True), WINDOW)
    screen = panel.screen
    choose(panel, "slide-right")
    screen.session.press("right", 8 + 7)  # The right rim of the first row.
    screen.session.release("right", 8 + 7)
    assert panel.model.position.marked == [(0, 5)]
    marks = [divmod(tile, 8) for tile, look in enumerate(screen.mirror.looks) if look == 10]
    assert marks == [(1, 1), (1, 7), (5, 1), (5, 7)]
    screen.session.key("Up")
    assert panel.scene.cursor == 3 * 6 + 5


def test_a_shape_keeps_the_level_and_comes_back_at_the_next_launch():
    panel = open_panel(choice=FieldChoice(30, 16, 99))
    choose(panel, "shape-hex")
    assert panel.screen.view.header.level == "Expert, hexagons"
    assert open_panel().model.position.header == "30x16x100 hex"


def test_each_form_has_records_of_its_own():
    for flags in ([], ["--shape", "hex"], ["--wrap"]):
        run_cli("--ui", "text", "--deal", "no-guess", "--seed", 1, *flags, stdin="autoplay\n")
    fields = json.loads(run_cli("stats", "--json").stdout)["fields"]
    kinds = {(each["shape"], each["wrap"], each["games"]) for each in fields}
    assert kinds == {("square", False, 1), ("hex", False, 1), ("square", True, 1)}


def test_text_shifts_the_odd_rows():
    printed = run_cli("--ui", "text", "--size", "3x2", "--shape", "hex", stdin="").stdout
    assert "0  # # #\n1   # # #" in printed


def test_links_and_pictures_keep_the_form():
    field = MineField.from_rows(ROWS, shape="hex", wrap=True)
    field.probe(0, 1)
    field.probe(0, 0)
    assert links.read(links.review_code(field.game)).game.position == field.position
    picture = ElementTree.fromstring(analyze(field.position)._repr_svg_())
    assert len(picture.findall(".//{*}polygon")) == 8 * 6


@pytest.mark.parametrize("form", FORMS[1:])
def test_the_area_to_look_in_holds_the_answer_and_the_counter_does_not_tell_it(form):
    for seed in range(8):
        puzzle = for_form(form, random.Random(seed), easy=True)
        position = puzzle.game.position
        (area,) = where_to_look(puzzle.lesson, position).highlights
        assert position.grid.patch_at(*puzzle.lesson.patch) in area.patches
        assert len(position.marked) < position.mines


def test_text_play_saves_by_the_extension(tmp_path):
    run_cli("--ui", "text", stdin=f"4 4\nsave {tmp_path / 'board.mbf'}\n")
    assert json.loads(run_cli("info", tmp_path / "board.mbf", "--json").stdout)["format"] == "mbf"


def test_why_on_an_open_patch_waits_for_a_covered_one():
    panel = open_panel(MineField.from_rows(ROWS), WINDOW)
    panel.screen.session.touch(1)
    panel.screen.session.key("Y")
    panel.screen.session.touch(0)
    assert (panel.model.status, panel.screen.note is None) == ("playing", False)
