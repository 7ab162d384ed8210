"""Long games, large fields and tangled positions."""

import json
import subprocess
import sys
import tracemalloc

import brute
import pytest
from helpers import choose, open_panel, run_cli

from mineswooper import BadFile, MineField, Position, analyze, best_move, load, save
from mineswooper.app.advice.question import Question, made_up_game
from mineswooper.app.sources import from_text
from mineswooper.coach import verdicts
from mineswooper.coach.verdicts import review_game
from mineswooper.formats import native
from mineswooper.formats.reader import read, read_file
from mineswooper.formats.record import Record
from mineswooper.formats.writer import written
from mineswooper.game.game import Kind, Move
from mineswooper.game.measures import measure
from mineswooper.support.cancellation import stopping_when


def lattice(side, seed):
    """Numbers on every other row and column, which is as tangled as a position gets."""
    field = MineField.new(side, side, side * side // 3, "strict", seed=seed)
    clues = {(r, c) for r in range(1, side, 2) for c in range(1, side, 2)}
    rows = [
        "".join("." if (r, c) in clues else sign for c, sign in enumerate(row))
        for r, row in enumerate(field.rows())
    ]
    return brute.seen(rows, clues)


@pytest.mark.parametrize(
    "text", ["3x3x1\n0HH\nHHH\nHHH", "1H\nHF", str(lattice(41, 1)), "1.\n..\n..", "2x1x1\n1F"]
)
def test_a_position_opens_for_study_as_it_is(text, tmp_path):
    position = Position.parse(text)
    asked = from_text(text)
    field = made_up_game(asked) if isinstance(asked, Question) else asked
    if field.status == "playing":
        save(field, tmp_path / "game")
        for each in (field, field.retry(), load(tmp_path / "game")):
            assert (str(each.position), each.undo()) == (str(position), False)
    (tmp_path / "position").write_text(text)
    result = run_cli("play", tmp_path / "position", "--ui", "text", stdin="hint\nodds\n")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_study_with_no_total_leans_on_none_and_is_not_recorded():
    panel = open_panel(made_up_game(from_text("1HHH\nHHHH")))
    assert (panel.scene.counter, panel.model.position.mines) == ("?", None)
    choose(panel, "autoplay")
    assert "not recorded" in panel.screen.result
    assert json.loads(run_cli("stats", "--json").stdout)["games"] == 0


def test_every_public_position_opens_for_study(corpus):
    for line in (corpus / "positions.jsonl").read_text().splitlines():
        text = json.loads(line)["position"]
        asked = from_text(text)
        field = made_up_game(asked) if isinstance(asked, Question) else asked
        assert brute.view(field.position) == brute.view(Position.parse(text))


def test_a_saved_game_may_be_longer_than_any_other_file(tmp_path, monkeypatch):
    field = MineField.new(seed=1)
    for ms in range(400):
        field.game.play(Move(ms, Kind.MARK, 0))
    monkeypatch.setattr(native, "MAX_FILE_BYTES", 4000)
    save(field, tmp_path / "game")
    assert len(load(tmp_path / "game").game.log) == 400
    monkeypatch.setattr(native, "MOST_BYTES", 4000)
    with pytest.raises(OSError, match="too long to save"):
        save(field, tmp_path / "game")


def test_a_long_game_converts_to_what_reads_back_or_is_refused():
    field = MineField.new(seed=1)
    field.probe(0, 0)
    for ms in range(110_000):
        field.game.play(Move(ms, Kind.MARK, 99))
    record = Record("mineswooper", field.game, ms=0)
    assert len(read(written(record, "rawvf")).game.log) == 110_001
    with pytest.raises(BadFile, match="at most 100,000 clicks"):
        written(record, "evf")


def test_an_opening_is_solved_only_once_all_of_it_is_open():
    field = MineField.from_rows(["....*."])
    field.mark(0, 2)
    field.probe(0, 0)
    assert measure(field.game, 0)[:2] == (2, 0)


def test_the_public_replay_with_a_half_open_opening(corpus):
    assert measure(read_file(corpus / "files" / "wasted_clicks.avf").game, 0).solved == 11


def played(side, moves):
    field = MineField.new(side, side, side * side // 7, deal="opening", seed=1)
    field.probe(side // 2, side // 2)
    while field.status == "playing" and len(field.game.log) < moves:
        for patch in sorted(analyze(field.position).safe) or [best_move(field.position)]:
            if field.status == "playing":
                field.probe(*patch)
    return field.game


def test_a_review_of_a_large_field_agrees_with_solving_all_of_it(monkeypatch):
    game, solved = played(50, 10**6), []
    monkeypatch.setattr(verdicts, "analyze", lambda p: solved.append(p) or analyze(p))
    by_parts, whole_solves = review_game(game).moves, len(solved)
    monkeypatch.setattr(verdicts, "_WHOLE_AREA", 10**6)
    assert [move[:4] for move in by_parts] == [move[:4] for move in review_game(game).moves]
    assert whole_solves < len(by_parts) // 10


def test_a_review_keeps_nothing_as_large_as_the_field():
    field = MineField.new(300, 300, 20_000, "strict", seed=1)
    for row in range(0, 300, 6):
        field.probe(row, field.rows()[row].index(".", 100))
    review_game(field.game)
    tracemalloc.start()
    review = review_game(field.game)
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (len(review.moments), kept < 2 * 300 * 300) == (49, True)


def test_work_that_is_no_longer_wanted_stops_inside_the_kernel():
    position, asked, answers = lattice(41, 1), [], []
    with stopping_when(lambda: asked.append(1) or len(asked) > 2):
        answers.append(analyze(position, work_limit=10**9))
    assert not answers
    assert analyze(Position.parse("3x1x1\n1HH")).safe == {(0, 2)}


def test_a_signal_is_handled_inside_the_kernel():
    script = """
import signal, sys
from mineswooper import Position, analyze
position = Position.parse(sys.stdin.read())
analyze(Position.parse("1H"))
handled = []
signal.signal(signal.SIGVTALRM, lambda *_: handled.append(1))
signal.setitimer(signal.ITIMER_VIRTUAL, 0.005, 0.005)
analyze(position)
signal.setitimer(signal.ITIMER_VIRTUAL, 0)
print(len(handled))
"""
    handled = subprocess.check_output(
        [sys.executable, "-c", script], input=str(lattice(201, 1)), text=True, timeout=60
    )
    assert int(handled) > 5
