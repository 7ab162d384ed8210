"""The engine beside a plain, slow model of the game."""

import copy
import tempfile
from pathlib import Path

from helpers import around, look
from hypothesis import given, settings
from hypothesis import strategies as st

from mineswooper import MineField, MineswooperError, load, save


class Model:
    def __init__(self, rows, rules):
        self.rules, self.width, self.height = rules, len(rows[0]), len(rows)
        self.patches = [(r, c) for r in range(self.height) for c in range(self.width)]
        self.mines = {(r, c) for r, c in self.patches if rows[r][c] == "*"}
        self.open, self.marks = set(), set()

    def near(self, patch):
        return around(*patch, self.width, self.height)

    def number(self, patch):
        return len(self.mines.intersection(self.near(patch)))

    @property
    def remaining(self):
        return len(set(self.patches) - self.mines - self.open)

    @property
    def status(self):
        return "lost" if self.open & self.mines else "playing" if self.remaining else "won"

    def probe(self, patch):
        if patch in self.open or (patch in self.marks and self.rules == "classic"):
            return
        self.open.add(patch)
        self.marks.discard(patch)
        if patch not in self.mines and self.number(patch) == 0 and self.rules != "strict":
            for other in self.near(patch):
                self.probe(other)

    def mark(self, patch):
        if patch not in self.open and self.rules != "swooper":
            self.marks ^= {patch}

    def chord(self, patch):
        satisfied = len(self.marks.intersection(self.near(patch))) == self.number(patch)
        if self.rules == "classic" and patch in self.open and satisfied:
            for other in self.near(patch):
                self.probe(other)

    def letter(self, patch):
        mined, lost, classic = patch in self.mines, self.status == "lost", self.rules == "classic"
        if lost and self.rules == "swooper":
            return "M" if mined else "-"
        if patch in self.open:
            return (
                "@"
                if mined
                else str(self.number(patch) or ("0" if self.rules == "strict" else "."))
            )
        if patch in self.marks:
            return "X" if not classic else "!" if lost and not mined else "F"
        return {"lost": "*", "won": "F"}.get(self.status, "#") if classic and mined else "#"

    def look(self):
        return ["".join(self.letter((r, c)) for c in range(self.width)) for r in range(self.height)]


@st.composite
def games(draw):
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 6))
    patches = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    mines = draw(st.sets(patches, max_size=width * height // 3))
    rows = ["".join(".*"[(r, c) in mines] for c in range(width)) for r in range(height)]
    kinds = st.sampled_from(["probe", "probe", "mark", "mark", "chord", "undo", "redo"])
    moves = draw(st.lists(st.tuples(kinds, patches), min_size=5, max_size=40))
    return rows, draw(st.sampled_from(["classic", "classic", "strict", "swooper"])), moves


def play(field, kind, patch):
    try:
        getattr(field, kind)(*(() if kind in ("undo", "redo") else patch))
    except MineswooperError:
        return


@settings(max_examples=300)
@given(games())
def test_any_moves_give_the_same_state(game):
    rows, rules, moves = game
    field, past, future = MineField.from_rows(rows, rules), [Model(rows, rules)], []
    for kind, patch in moves:
        play(field, kind, patch)
        if kind == "undo" and len(past) > 1:
            future.append(past.pop())
        elif kind == "redo" and future:
            past.append(future.pop())
        elif kind not in ("undo", "redo") and past[-1].status == "playing":
            after = copy.deepcopy(past[-1])
            getattr(after, kind)(patch)
            if after.look() != past[-1].look():
                past, future = [*past, after], []
        model = past[-1]
        assert look(field) == model.look()
        assert (field.status, field.remaining) == (model.status, model.remaining)


@given(games(), st.booleans())
def test_save_and_load_restore_the_game_and_its_undo(game, dealt):
    rows, rules, moves = game
    field = MineField.from_rows(rows, rules)
    if not dealt:
        field = MineField.new(field.width, field.height, field.mines, rules, seed=1)
    for move in moves:
        play(field, *move)
    with tempfile.TemporaryDirectory() as folder:
        save(field, Path(folder, "game"))
        loaded = load(Path(folder, "game"))
    assert (loaded.rows(), loaded.game.log) == (field.rows(), field.game.log)
    for step in ("redo", "undo"):
        while True:
            assert (look(loaded), loaded.status) == (look(field), field.status)
            if not getattr(field, step)():
                break
            assert getattr(loaded, step)()
    assert set("".join(look(loaded))) == {"#"}
