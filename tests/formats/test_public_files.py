"""Real files from other programs: the outside test of our gestures, chords and cascades."""

import hashlib
import json

import pytest

from mineswooper import BadFile, load
from mineswooper.coach.verdicts import review_game
from mineswooper.formats.reader import read, read_file
from mineswooper.game.measures import measure


@pytest.fixture(scope="module")
def files(corpus):
    entries = json.loads((corpus / "files" / "manifest.json").read_text())["files"]
    return {corpus / "files" / entry["file"]: entry["expected"] for entry in entries}


def check(record, expected):
    position = record.position
    assert (position.width, position.height, position.mines) == tuple(
        expected[key] for key in ("width", "height", "mines")
    )
    assert (record.game is None) == (expected["bbbv"] is None)
    if record.game is not None:
        rows = position.grid.split_rows("".join(".*"[mined] for mined in record.game.layout))
        assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16] == expected["layout_hash"]
        assert measure(record.game, 0).bbbv == expected["bbbv"]
    if expected.get("time_s"):
        assert record.ms / 1000 == pytest.approx(expected["time_s"], abs=0.0005)
    if expected.get("outcome"):
        assert record.game.status == expected["outcome"]


def test_each_reaches_its_recorded_result_whatever_its_name(files):
    for path, expected in files.items():
        if isinstance(expected, list):
            for line, each in zip(path.read_bytes().splitlines(), expected, strict=True):
                check(read(line), each)
            expected = expected[0]  # noqa: PLW2901
        check(read_file(path), expected)
        for wrong_extension in ("", "avf", "mine"):
            if (path.suffix, wrong_extension) != (".txt", "mine"):
                check(read(path.read_bytes(), wrong_extension), expected)


def test_each_replay_reviews(files):
    for path, expected in files.items():
        if isinstance(expected, dict) and expected.get("outcome"):
            review = review_game(read_file(path).played())
            assert (review.verdict == "won") == (expected["outcome"] == "won")
            assert review.moves


def test_a_position_points_to_analyze(corpus):
    with pytest.raises(BadFile, match="analyze"):
        load(corpus / "files" / "made_exp_midgame.mine")


def test_half_a_replay_is_refused_and_leaves_no_litter(files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path, expected in files.items():
        if isinstance(expected, dict) and expected.get("outcome") and "minimal" not in path.name:
            with pytest.raises(BadFile):
                read(path.read_bytes()[: path.stat().st_size // 2], path.suffix[1:])
            check(read_file(path), expected)
    assert not list(tmp_path.iterdir())
