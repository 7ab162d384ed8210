import errno
import json
import os

import pytest
from helpers import BOARD, look

from mineswooper import BadFile, CannotWrite, MineField, load, save


@pytest.fixture
def sample(samples):
    return samples / "game-1.mineswooper"


def test_the_frozen_sample_opens_whole(sample):
    field = load(sample)
    assert (field.rows(), field.seconds) == (BOARD, 9.5)
    assert look(field) == ["..1F1", "..111", "11.1#", "#1.1#"]
    assert [move.ms for move in field.game.log] == [0, 1200, 2500, 4000, 5000, 6000, 7000, 8000]


def test_a_game_saved_before_its_deal_deals_the_same(tmp_path):
    field = MineField.new()
    save(field, tmp_path / "game")
    loaded = load(tmp_path / "game")
    assert field.probe(1, 1) == loaded.probe(1, 1)
    assert field.rows() == loaded.rows()


def test_every_truncation_is_refused(sample, tmp_path):
    data = sample.read_bytes().rstrip()
    for length in range(len(data)):
        (tmp_path / "cut").write_bytes(data[:length])
        with pytest.raises(BadFile):
            load(tmp_path / "cut")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "newer"),
        ({"version": "1"}, "no format version"),
        ({"width": 10**9}, "1000x1000"),
        ({"mines": 2}, "does not match"),
        ({"rules": ["classic"]}, "'rules'"),
        ({"layout": None, "seed": 1}, "no layout"),
        ({"moves": [[0, "probe", 9, 9]]}, "move 1: row 9"),
        ({"moves": [[0, "dig", 0, 0]]}, "not a move"),
        ({"moves": [[0, "undo"]]}, "nothing to undo"),
        ({"moves": [[5, "probe", 0, 0], [4, "mark", 0, 3]]}, "move 2: its time"),
        ({"moves": [[0, "probe", 0, 3], [1, "probe", 0, 0]]}, "game over"),
        ({"ms": -1}, "not a time"),
    ],
)
def test_a_damaged_game_names_the_cause(sample, tmp_path, change, cause):
    (tmp_path / "game").write_text(json.dumps(json.loads(sample.read_text()) | change))
    with pytest.raises(BadFile, match=cause):
        load(tmp_path / "game")


def test_files_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(2**33)
    for name, cause in (("huge", "32 MB"), ("absent", "no such file"), (".", "directory")):
        with pytest.raises(BadFile, match=cause):
            load(tmp_path / name)


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    field = MineField.from_rows(BOARD)
    field.probe(0, 0)
    (tmp_path / "game").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CannotWrite, match="no space left"):
        save(field, tmp_path / "game")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    assert field.unsaved


def test_a_save_follows_a_link_and_keeps_permissions(tmp_path):
    (tmp_path / "game").touch(0o600)
    (tmp_path / "link").symlink_to("game")
    save(MineField.from_rows(BOARD), tmp_path / "link")
    assert load(tmp_path / "game").rows() == BOARD
    assert (tmp_path / "game").stat().st_mode & 0o777 == 0o600
