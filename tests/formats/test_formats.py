import json
import random
import shutil
import subprocess

import ms_toollib
import pytest
from helpers import BOARD, assert_refused, look, run_cli, timed_game

from mineswooper import BadFile, MineField, load, save
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.reader import read
from mineswooper.formats.record import Record
from mineswooper.game.measures import measure

WON = [(0, "probe", 0, 0), (700, "mark", 0, 3), (900, "chord", 1, 2), (70_123, "chord", 1, 3)]
LOST = [(0, "probe", 0, 0), (300, "mark", 0, 4), (1500, "chord", 1, 3)]
TEXT_FORMATS = ["mineswooper", "hex", "rows", "tatham", "mine", "board", "rawvf"]


def written(name, moves=WON[:2]):
    field = timed_game(BOARD, moves)
    field.game.player = "Zoë"
    return FORMATS[name].write(Record("mineswooper", field.game, ms=field.clock.ms))


def test_the_parser_offers_every_writer():
    assert f"{{{','.join(FORMATS)}}}" in run_cli("convert", "--help").stdout


@pytest.mark.parametrize("name", FORMATS)
def test_the_layout_survives_each_format(name):
    assert MineField(read(written(name)).game).rows() == BOARD


@pytest.mark.parametrize("name", ["mine", "board"])
def test_the_position_survives(name):
    assert look(MineField(read(written(name)).game)) == ["..1F#", "..11#", "11.1#", "#1.1#"]


@pytest.mark.parametrize("name", ["rawvf", "evf"])
@pytest.mark.parametrize("moves", [WON, LOST, WON[:2]])
def test_the_moves_survive(name, moves):
    record = read(written(name, moves))
    assert record.game.log == timed_game(BOARD, moves).game.log
    assert (record.format, record.ms, record.game.player) == (name, moves[-1][0], "Zoë")


@pytest.mark.parametrize(("moves", "won"), [(WON, True), (LOST, False)])
def test_ms_toollib_reads_our_evf(moves, won):
    video = ms_toollib.EvfVideo(raw_data=written("evf", moves))
    video.parse()
    video.analyse()
    assert ["".join(".*"[cell == -1] for cell in row) for row in video.board] == BOARD
    assert (video.rtime_ms, video.is_completed, video.bbbv) == (moves[-1][0], won, 4)


@pytest.mark.parametrize(("width", "height"), [(9, 9), (30, 16), (7, 11), (12, 2), (4, 3)])
def test_tathams_mines_accepts_our_ids(width, height):
    program = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if not program:
        pytest.skip("sgt-mines is not installed")
    field = MineField.new(width, height, seed=1)
    field.probe(1, 2)
    game_id = FORMATS["tatham"].write(Record("mineswooper", field.game)).decode().strip()
    echoed = subprocess.check_output([program, "--generate", "1", game_id])
    assert read(echoed).game.layout == field.game.layout


@pytest.mark.parametrize("name", TEXT_FORMATS)
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
        lambda text: ("\n" + text.replace("\n", " \n\n")).encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_what_editors_do_changes_nothing(name, edit):
    clean, edited = read(written(name)), read(edit(written(name).decode()))
    assert (edited.position, edited.game.layout, edited.ms) == (
        clean.position,
        clean.game.layout,
        clean.ms,
    )


@pytest.mark.parametrize("name", TEXT_FORMATS[1:])
@pytest.mark.parametrize("edit", [bytes.upper, bytes.lower, b"From my club\n".__add__])
def test_letter_case_and_a_title_change_nothing(name, edit):
    clean, edited = read(written(name)), read(edit(written(name)))
    assert (edited.position, edited.game.layout) == (clean.position, clean.game.layout)


@pytest.mark.parametrize("separator", [", ", ";", "\t", '","'])
def test_a_game_id_that_went_through_a_spreadsheet(separator):
    text = written("tatham").decode().replace(",", separator)
    assert MineField(read(text.encode()).game).rows() == BOARD


def test_an_emoji_board_with_a_wrong_mark_that_looks_like_a_comment():
    head = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 2\nmines: 1\ngame_mode: odd\n[view]\n"
    for view in ("#1\nX1", "\u274c1\ufe0f\u20e3\n\U0001f4a51\ufe0f\u20e3"):
        record = read((head + view).encode())
        assert (str(record.position), record.game.layout) == ("2x2x1\nF1\nH1", b"\0\0\1\0")


@pytest.mark.parametrize(
    ("marks", "events", "row"),
    [
        ("on", "rc rr rc rr rc rr", "#1"),
        ("off", "rc rr rc rr rc rr", "F1"),
        ("off", "mt rc rr rc rr rc rr rc rr", "F1"),
    ],
)
def test_a_replays_own_question_marks(marks, events, row):
    clicks = "".join(f"1.0 {kind} (0 0)\n" for kind in events.split())
    text = f"Width: 3\nHeight: 1\nMines: 1\nMarks: {marks}\nBoard:\n*00\n0 lc (16 0)\n0 lr (16 0)\n"
    assert look(MineField(read((text + clicks).encode()).game))[0][:2] == row


@pytest.mark.parametrize(
    ("data", "extension", "cause"),
    [
        (b"", "", "empty"),
        (b"Dear diary", "", "not a saved game"),
        (b"\x03\x02\x00\x02\x01\x00", "mbf", "has a length of 8"),
        (b"\x03\x02\x00\x02\x01\x00\x01\x00", "", "twice"),
        (b"\x03\x02\x00\x01\x05\x00", "", "off the board"),
        (b"9x9n10#12345", "", "after the first click"),
        (b"9x9:r10,u,0123abc", "", "after the first click"),
        (b"9x9:4,4,m0123", "", "21 hex digits"),
        (b"*..\n*.\n", "", "line 2"),
        (b"*rmv\x00\x01junk", "", "RMV replay is damaged"),
        (b"\x01\x02\x03", "avf", "AVF replay is damaged"),
        (b"*rmv" + bytes(9 * 2**20), "", "at most 8 MB"),
    ],
    ids=lambda value: repr(value[:14]),
)
def test_a_bad_file_names_its_cause(data, extension, cause):
    with pytest.raises(BadFile, match=cause):
        read(data, extension)


@pytest.mark.parametrize("name", [*TEXT_FORMATS, "mbf"])
def test_fuzzed_files_open_or_are_refused(name, request):
    chance, clean = random.Random(name), written(name)
    refused = 0
    for _ in range(request.config.getoption("--fuzz")):
        data = bytearray(clean)
        for _ in range(chance.randint(1, 4)):
            place = chance.randrange(len(data) + 1)
            junk = chance.choice(
                [b"", b"9" * 12, b"-", b"\n", chance.randbytes(1), clean[place // 2 :][:9]]
            )
            data[place : place + chance.randint(0, 6)] = junk
        try:
            assert read(bytes(data), name).position.width > 0
        except BadFile as error:
            refused += 1
            assert str(error).isprintable()
    assert refused


@pytest.mark.parametrize(("rows", "bbbv"), [(["..*..*."], 4), (["*."], 1), (["..."], 1)])
def test_3bv(rows, bbbv):
    assert measure(MineField.from_rows(rows).game, 0).bbbv == bbbv


def test_3bv_agrees_with_ms_toollib():
    for seed in range(60):
        field = MineField.new(12, 9, 4 + seed // 3, seed=seed)
        field.probe(0, 0)
        matrix = field.game.matrix
        board = [[matrix.content(r * 12 + c) for c in range(12)] for r in range(9)]
        board = [[-1 if cell == 9 else cell for cell in row] for row in board]
        assert measure(field.game, 0).bbbv == ms_toollib.cal_bbbv(board)


def test_info_and_convert(tmp_path):
    save(timed_game(BOARD, LOST), tmp_path / "game")
    facts = json.loads(run_cli("info", tmp_path / "game", "--json").stdout)
    assert (
        facts | {"format": "mineswooper", "rows": BOARD, "status": "lost", "seconds": 1.5} == facts
    )
    assert (facts["bbbv"], facts["solved_bbbv"], facts["clicks"]) == (4, 1, 3)
    result = run_cli("convert", tmp_path / "game", tmp_path / "board.MBF")
    assert_refused(result, "loses what is open and flagged; the moves and their times", code=0)
    board = load(tmp_path / "board.MBF")
    assert (board.rows(), board.file_name) == (BOARD, None)
    assert json.loads(run_cli("info", tmp_path / "board.MBF", "--json").stdout)["status"] is None
    assert_refused(run_cli("convert", tmp_path / "game", "x.avf"), "--to", code=2)
    assert_refused(run_cli("convert", tmp_path / "board.MBF", tmp_path / "x.evf"), "no moves")


@pytest.mark.parametrize(
    "text", ["[[-1,1,0],[1,1,0]]", "[[-1, 1, 0],\r\n [1, 1, 0]]\n", "[[15, 1, 0], [10, 1, 0]]"]
)
def test_bracketed_rows(text):
    assert MineField(read(text.encode()).game).rows() == ["*..", "..."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[-1,1],[1]]", "the row has 1 cell"),
        ("[[-1,1],[1,1],[0,", "cut short"),
        ("[[-1,2],[1,1]]", "the 2 at row 0, column 1 does not fit"),
        ("[[[-1,1]],[[1,-1]]]", "not one board"),
        ("[[-1,77]]", "'77'"),
    ],
)
def test_bad_bracketed_rows(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text.encode())


def test_a_file_is_not_converted_onto_itself_with_loss(tmp_path):
    save(timed_game(BOARD, LOST), path := tmp_path / "game")
    before = path.read_bytes()
    assert_refused(run_cli("convert", path, path, "--to", "mbf"), "onto itself")
    assert path.read_bytes() == before


@pytest.mark.parametrize("label", ["Game ID:\t", "Monday, "])
def test_a_game_id_after_a_label(label):
    assert MineField(read(label.encode() + written("tatham")).game).rows() == BOARD
