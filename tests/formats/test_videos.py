import json
import random
import struct

import ms_toollib
import pytest
from helpers import BOARD, open_panel, run_cli

from mineswooper import BadFile, MineField, load, save
from mineswooper.app.host import WINDOW
from mineswooper.formats.reader import read
from mineswooper.formats.record import Record
from mineswooper.formats.writer import written
from mineswooper.game.trace import Mouse

PUBLIC = [f"{name}.avf" for name in ("arbiter_beg", "custom_8x11", "exp_hiscore", "wasted_clicks")]
PUBLIC += ["clone_097.mvf", "v1_int.rmv", "v2_24px_preflags.rmv"]
PUBLIC += [f"{name}.evf" for name in ("custom_lost", "v3_beg", "v4_beg_long_pause")]


def peer(data, kind):
    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e6
    return video


def played_by_mouse(*, chording=False):
    panel = open_panel(MineField.from_rows(BOARD), WINDOW)
    session = panel.screen.session
    clicks = [("left", 0, 0), ("left", 0, 4), ("left", 1, 4), ("left", 2, 4)]
    if chording:
        clicks[1:] = [("right", 0, 3), ("left", 1, 3)]
    for button, row, col in clicks:
        session.aim(col, row + 0.25)
        session.aim(col + 0.5, row + 0.25)
        session.press(button, row * 5 + col)
        session.release(button, row * 5 + col)
    assert panel.model.status == "won"
    return panel.model


def evf_of(field):
    return written(Record("", field.game, ms=field.clock.ms), "evf")


@pytest.mark.parametrize("name", PUBLIC)
def test_measures_and_clicks_are_ms_toollibs(corpus, name):
    path = corpus / "files" / name
    ours, video = (
        json.loads(run_cli("info", path, "--json").stdout),
        peer(path.read_bytes(), name[-3:]),
    )
    for key in ("path", "rqp", "qg", "stnb"):
        assert (ours[key] or 0) == pytest.approx(getattr(video, key))
    assert (ours["zini"], ours["player"] or "") == (
        ms_toollib.cal_zini(video.board),
        video.player_identifier,
    )
    kinds = [move.kind for move in load(path).game.log]
    assert list(map(kinds.count, ("probe", "mark", "chord"))) == [
        video.left,
        video.right,
        video.double,
    ]


@pytest.mark.parametrize("name", PUBLIC)
@pytest.mark.parametrize("form", ["evf", "rawvf", "mineswooper"])
def test_a_conversion_keeps_the_pointer(corpus, name, form):
    record = read((corpus / "files" / name).read_bytes())
    game, again = record.game, read(written(record, form))
    assert (again.ms, again.game.line) == (record.ms, game.line)
    assert again.game.trace.path(game.grid) == pytest.approx(game.trace.path(game.grid))
    if form != "rawvf" or "preflags" not in name:
        assert again.game.trace.events[:, :2].tolist() == game.trace.events[:, :2].tolist()


@pytest.mark.parametrize("chording", [False, True])
def test_our_own_pointer_is_kept_and_other_programs_can_play_it(chording, tmp_path):
    field = played_by_mouse(chording=chording)
    events = field.game.trace.events
    assert events[:2].tolist() == [[0, Mouse.LC, 16, 8], [0, Mouse.LR, 16, 8]]
    save(field, tmp_path / "game")
    assert load(tmp_path / "game").game.trace.events.tolist() == events.tolist()
    video = peer(evf_of(field), "evf")
    assert video.is_completed
    if not chording:
        assert video.path == pytest.approx(field.game.trace.path(field.game.grid))


@pytest.mark.parametrize("version", [0, 1, 2, 3])
def test_an_old_evf_needs_no_extension(version):
    head = bytes([version, 0x80, *[0x80] * (version == 3), 1, 3, 0, 1, 16, 0, 0, 0, 1, 0, 0, 0])
    names = b"Meta\0Ann\0\0\0" + b"1700000000000000\0" * 2 + b"XX\0" + b"\0" * (version > 1)
    events = b"".join(struct.pack(">IHH", code << 24, 8, 8) for code in (2, 3))
    record = read(head + names + b"\x20" + events + b"\xff")
    assert (record.format, record.game.status, record.game.player) == ("evf", "won", "Ann")


def test_evf_4_may_have_events_of_the_board_and_of_measures():
    data = evf_of(field := played_by_mouse())
    first = data.index(struct.pack(">BBhh", Mouse.LR, 0, 0, 0)) + 6
    others = struct.pack(">BBhh", 101, 0, 40, 24) + struct.pack(">BBHd", 200, 0, 10000, 1.5)
    others += struct.pack(">BBH", 201, 0, 10000) + b"text\0" + bytes([92, 0])
    assert read(data[:first] + others + data[first:]).game.line == field.game.line


def test_an_avf_may_chord_with_shift():
    def event(code, ms, x, y):
        return bytes([code, 0, 1 + ms // 1000, x, ms % 1000 // 10, 0, 0, y])

    head = (
        bytes([52, 0, 0, 0, 0, 6, 2, 0, 0, 1, 1, 1])
        + b"\x7f [3|W3H1M1|1.2.2024.10:00:00:0000|B2T1.30]"
    )
    clicks = (3, 0, 24), (5, 0, 24), (9, 100, 8), (17, 100, 8), (11, 200, 24), (5, 300, 24)
    record = read(
        head + b"".join(event(*each, 8) for each in clicks) + bytes(8) + b"Skin: x\rAnn\r"
    )
    assert [move.kind for move in record.game.log] == ["probe", "mark", "chord"]
    assert (record.game.status, record.ms, record.game.player) == ("won", 300, "Ann")


def test_a_set_opens_its_first_game_and_imports_them_all(tmp_path):
    games = [evf_of(played_by_mouse(chording=each)) for each in (False, True)]
    games.append(games[0][:-20])
    entries = (b"name\0" + len(each).to_bytes(4) + each + b"sum" for each in games)
    (path := tmp_path / "set").write_bytes(b"\0\0\3" + b"".join(entries))
    assert load(path).remark == "This is the first of its 3 games."
    result = run_cli("import", path, "--json", env={"MINESWOOPER_HOME": str(tmp_path / "other")})
    assert json.loads(result.stdout) == {"added": 2, "skipped": 0, "failed": 1}
    assert "game 3" in result.stderr


@pytest.mark.parametrize(
    "name", [name for name in PUBLIC if "beg" in name or name[-3:] in "rmv mvf"]
)
def test_a_fuzzed_replay_opens_or_is_refused(corpus, name, request):
    chance, clean, refused = random.Random(name), (corpus / "files" / name).read_bytes(), 0
    for _ in range(request.config.getoption("--fuzz")):
        data = bytearray(clean)
        for _ in range(chance.randint(1, 4)):
            place = chance.randrange(chance.choice([40, 400, len(data)]))
            junk = chance.choice([b"\0", b"\xff", chance.randbytes(1), chance.randbytes(3)])
            data[place : place + chance.choice([1, 1, 1, 0, 4, len(data)])] = junk
        try:
            assert read(bytes(data), name[-3:]).position.width > 0
        except BadFile:
            refused += 1
    assert refused


@pytest.mark.parametrize(("bit", "marks"), [(0x80, 1), (0, 2)])
def test_evfs_bit_is_set_where_question_marks_are_on(bit, marks):
    """Three right clicks leave a flag only if there is no question mark to pass through."""
    head = bytes([3, 0, bit, 1, 3, 0, 1, 16, 0, 0, 0, 1, 0, 0, 0])
    names = b"Meta\0Ann\0\0\0" + b"1700000000000000\0" * 2 + b"XX\0\0"
    clicks = [(2, 24), (3, 24), (4, 8), (5, 8), *[(4, 40), (5, 40)] * 3]
    events = b"".join(struct.pack(">IHH", code << 24, x, 8) for code, x in clicks)
    game = read(head + names + b"\x20" + events + b"\xff").game
    assert len(game.position.marked) == marks
