"""Fields as people type them: the right field or a refusal, and never another field."""

import json
import random
import time

import brute
import pytest
from helpers import assert_refused, run_cli

from mineswooper import BadFile, MineField, Position, analyze, best_move, hint
from mineswooper.board.layouts import layout_rows
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.reader import read, read_file
from mineswooper.formats.record import Record
from mineswooper.formats.writer import written

P = ["0001H", "1101H", "H111H", "HHHHH"]
B = ["....*", ".....", ".....", "*...*", ".*..."]
NUMBERED_B = ["0001*", "00011", "11011", "*211*", "2*111"]
KEYCAPS = {str(n): f"{n}\ufe0f\u20e3" for n in range(9)}
SHORTCODES = dict(zip("012", (":zero:", ":one:", ":two:"), strict=True))


def spelt(rows, key="", gap="", frame="{}"):
    key = key if isinstance(key, dict) else dict(zip(key[::2], key[1::2], strict=True))
    return "\n".join(frame.format(gap.join(key.get(s, s) for s in row)) for row in rows)


def labelled(text, first=0):
    lines = text.split("\n")
    top = "   " + " ".join(str(first + col) for col in range(len(lines[0]) // 2 + 1))
    return "\n".join([top, *(f"{first + row}  {line}" for row, line in enumerate(lines))])


def board_in(text):
    record = read(text.encode())
    return layout_rows(record.position.grid, record.layout)


@pytest.mark.parametrize(
    "text",
    [
        *(spelt(P, f"H{covered}") for covered in "H.#?x_-█■⬜🟦"),
        *(spelt(P, f"H#0{blank}") for blank in "O. "),
        *(spelt(P, "H.", gap) for gap in (" ", ",", ", ", "\t", ";", "|", " | ")),
        spelt(P, "H#0 ", " "),
        spelt(P, "H#0 ", " | ", "| {} |"),
        spelt(P, "H#0 ", "][", "[{}]"),
        spelt(P, "H#0 ", "", "|{}|"),
        spelt(P, "H⬛0⬜"),
        spelt(P, KEYCAPS | {"H": "🟦"}),
        spelt(P, {"H": "-1"}, ", ", "[{}],").join("[]"),
        spelt(P, {"H": "10"}, ", ", "[{}],").join("[]"),
        spelt(P, frame="> {}"),
        spelt(P, "H#", frame="    {}"),
        json.dumps(P),
        json.dumps([list(row) for row in P], indent=1),
        "/".join(P),
        " / ".join(P),
        labelled(spelt(P, "H.", " ")),
        labelled(spelt(P, "H#0 ", " "), 1),
        "  A B C D E\n" + "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(P, 1)),
        "\n".join(f"{name}: {row}" for name, row in zip("ABCD", P, strict=True)),
        "|   | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|\n"
        + "\n".join(f"| {n} | {' | '.join(row)} |" for n, row in enumerate(P, 1)),
        spelt(P, "H#0 ", " | ", "+---+---+---+---+---+\n| {} |") + "\n+---+---+---+---+---+",
        "┌─────┐\n" + spelt(P, "H■", frame="│{}│") + "\n└─────┘",
        f"Hi! I have 2 mines here, I think.\nHmm\n\n```text\n{spelt(P, 'H.')}\n```\nThanks 🙏",
        f"[code]{spelt(P)}[/code]",
        f"<pre>{spelt(P, 'H?', ' ')}</pre>",
        spelt(P, frame="- {}"),
        spelt(P, frame="* {}"),
        spelt(P, "HX", " "),
        spelt(P, "H ", "][", "[{}]"),
        spelt(P, {"H": "None"}, ", ", "[{}],").join("[]"),
        f"Hi!\n{spelt(P)}\nHmm...",
    ],
)
def test_a_position_in_each_notation(text):
    assert str(Position.parse(text)).split() == ["5x4x?", *P]
    assert read(text.encode()).position == Position.parse(text)


@pytest.mark.parametrize(
    "form", ["5x4x3\n{}", "3\n{}", "5 4 3\n{}", "Mines: 3\n{}", "{}\n3 mines", "5x4, 3 mines\n{}"]
)
@pytest.mark.parametrize("covered", "H.#x")
def test_a_total_on_a_line_of_its_own(form, covered):
    text = form.format(spelt(P, f"H{covered}", " "))
    assert str(Position.parse(text)).split() == ["5x4x3", *P]


@pytest.mark.parametrize(
    "text",
    [
        *(spelt(B, f"*{mine}.{safe}") for mine in "*#MXB💣" for safe in "0O."),
        *(spelt(NUMBERED_B, f"*{mine}0{blank}") for mine in "*#MXB💣" for blank in "0. "),
        spelt(B, "*1.0"),
        spelt(B, "*1.0", ", ", "[{}],").join("[]"),
        spelt(B, ". ", frame="|{}|"),
        spelt(NUMBERED_B, SHORTCODES | {"*": ":bomb:"}, "||||", "||{}||"),
        spelt(NUMBERED_B, KEYCAPS | {"*": "💥"}, "|| ||", "||{}||"),
        spelt(NUMBERED_B, gap="!<>!", frame=">!{}!<"),
        spelt(B, {"*": "\\*"}),
        f"2024-01-05\n{spelt(B)}\n\nThanks for any help!",
        "?b=55&m=100h8",
        "Try <https://example.org/#/editor?m=100H8&b=55&c=xyz>.",
    ],
)
def test_a_board_in_each_notation(text):
    assert board_in(text) == B


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0001.\n1101.\n.111\n.....", "line 3: the row has 4 cells"),
        ("0001.\n1101.\n.1q1.\n.....", "line 3.*'q' is not a cell"),
        ("0001.\n1101.\n.111.\n..... <- here", "line 4.*could be a row"),
        ("Look: 0001.\n1101.\n.111.\n.....", "line 1.*could be a row"),
        ("0000\n2222\n~~~~", "line 3.*'~' is not a cell"),
        ("0000\n1111\n###", "line 3"),
        ("*..\nand then\n...\n...", "line 1 could be a row"),
        ("*..\n...\n...\n\n.*.\n...\n...", "one board, or 2 boards of height 3"),
        ("3##\n###\n###", r"two readings fit: the board \.\*\*/.*the position 3x3x\?/3HH/"),
        ("5x5x3\n0001.\n1101.\n.111.\n.....", "4 rows, but its header says 5"),
        ("0001*\n00021", "the 2 at row 1, column 3 does not fit"),
        ("Mines: 2\n1H\nHH\n1 mine", "two counts"),
        ("[tag]*...\n.*..\n....", "line 1.*could be a row"),
        ("1 2\n. .\n. .", "does not fit"),
        ("0 1 2\n0 1 .\n0 1 1", "does not fit"),
        ("- 1 1 1\n- ? ? ?", "two readings"),
        ("?b=55&m=100h", "takes 5 digits"),
    ],
)
def test_a_doubtful_text_is_refused(text, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        read(text.encode())
    assert any(advice in str(refusal.value) for advice in ("a form that works", "as it is", "m="))


@pytest.mark.parametrize(
    "text",
    [
        *(spelt(P, f"H{covered}") for covered in "CcQ~+*9OB§"),
        *(spelt(P, f"H.0{blank}", gap) for blank in "/eZ~#" for gap in ("", " ")),
        spelt(P, "HC0/"),
        labelled(spelt(P, "HC", " ")),
        "  A B C D E\n"
        + "\n".join(f"{n} {row}" for n, row in enumerate(spelt(P, "HC", " ").split("\n"), 1)),
        "\n".join(f"{n}: {row}" for n, row in zip("ABCD", spelt(P, "HC").split(), strict=True)),
        " |12345|\n-|-----|\n"
        + "".join(f"{n}|{row}|\n" for n, row in enumerate(spelt(P, "H.0/").split(), 1)),
        f"Can anyone help?\n\n{spelt(P, 'HC', ' ')}\n\nCheers",
        spelt(P, "HC").replace("\n", "/"),
        json.dumps([list(row) for row in ["BBB1M", "11B1E", "M111E", "EEEME"]]),
    ],
)
def test_an_unknown_symbol_is_read_by_the_numbers(text):
    assert str(Position.parse(text)).split() == ["5x4x?", *P]


def test_two_unknown_symbols_mean_different_things():
    assert str(Position.parse("0001P\n1101C\nP111C\nCCCCC")).split()[1:] == [
        "0001F",
        "1101H",
        "F111H",
        "HHHHH",
    ]
    with pytest.raises(BadFile, match="two readings fit"):
        Position.parse("P1C\nP1C".replace("1", "2"))


@pytest.mark.parametrize(
    "text",
    [
        spelt(NUMBERED_B, "*9", " "),
        spelt(NUMBERED_B, "*Z0~"),
        json.dumps([list(row) for row in spelt(B, "*M.E").split()]),
        f"5 5\n{spelt(B)}\n2 5\n*....\n....*\n0 0",
        f"5 5\n{spelt(B)}\n3 2\n*.\n..\n..\n0 0",
    ],
)
def test_a_board_as_programmers_write_it(text):
    assert board_in(text) == B


@pytest.mark.parametrize("rows", [["01H", "01H"], ["HHH", "111", "HHH"], ["1H", "HH", "HH"]])
def test_rows_on_one_line_may_repeat(rows):
    assert str(Position.parse("/".join(rows))).split()[1:] == rows


def test_a_header_on_one_line_keeps_its_form():
    assert Position.parse("See 3x4x2 hex wrap/1HH/HHH/HHH/HHH").header == "3x4x2 hex wrap"


@pytest.mark.parametrize("line", ["Mines: 2", "2 mines", "bombs = 2", "Mine count: 2", "2"])
def test_a_count_beside_marks_may_be_the_total_or_the_counter(line):
    text = f"{line}\n1FHHH\n12HHH\n01HHH"
    assert analyze(Position.parse(text)).safe == {(0, 2)}
    assert read(text.encode()).crop.totals == (2, 3)
    assert Position.parse(text.replace("F", "H")).mines == 2
    assert len(analyze(Position.parse(text, mines=2)).safe) == 7


@pytest.mark.parametrize(("line", "total"), [("Total: 2", 2), ("Mines left: 2", 3), ("n = 2", 2)])
def test_a_count_that_says_what_it_is(line, total):
    assert Position.parse(f"1FHHH\n12HHH\n01HHH\n{line}").mines == total


def test_an_n_that_may_be_the_size_is_no_total():
    assert Position.parse("n = 3\n1HH\nHHH\nHHH").mines is None


def test_the_command_says_how_to_settle_a_count():
    told = run_cli("analyze", "-", stdin="Mines: 2\n1FHHH\n12HHH\n01HHH").stderr
    assert "--mines 2 or --mines 3" in told


def test_the_letters_of_the_mine_form_keep_their_meanings():
    assert str(Position.parse("3x2x3\n2?M\nOHH")).split() == ["3x2x3", "2HH", "FHH"]
    assert board_in("3x2x3\n2?M\nOHH") == [".**", "*.."]


def test_with_no_total_only_what_holds_for_every_total_is_certain():
    for seed in range(150):
        known = brute.scattered(seed, 5, 4, 5, 0.5)
        position = Position.parse(str(known).replace("5x4x5", "5x4x?"))
        analysis, rules = analyze(position), brute.constraints(position)
        for mined, certain in ((1, analysis.safe), (0, analysis.mines)):
            covered = brute.view(position)[1]
            assert certain == {p for p in covered if not brute.satisfiable([*rules, ({p}, mined)])}
        assert (position.mines, analysis.exact) == (None, False)
        assert (hint(position) is None) == (not analysis.safe)
        assert not analysis.safe or best_move(position) in analysis.safe


def test_the_command_says_how_it_read_and_takes_a_total():
    text = labelled(spelt(["0001H", "0001H", "1101H", "H211H", "HHHHH"], "H#0.", " "))
    result = run_cli("analyze", "-", "--json", stdin=text)
    assert_refused(result, "5x5 position with an unknown number of mines. It takes '#' as", code=0)
    assert [2, 4] in json.loads(result.stdout)["safe"]
    assert [4, 2] not in json.loads(result.stdout)["safe"]
    assert [4, 2] in json.loads(run_cli("analyze", "-", "--json", "--mines", 4, stdin=text).stdout)[
        "safe"
    ]
    assert_refused(run_cli("info", "-", "--mines", 3, stdin=spelt(B)), "4 mines")


def test_nothing_but_dots_is_never_called_safe():
    assert not analyze(read(b"...\n...").position).safe


def test_what_the_other_commands_print_reads_back(tmp_path):
    options = "generate", "--level", "beginner", "--seed", 1, "--count", 2
    lines = run_cli(*options, "--json").stdout
    first = json.loads(lines.splitlines()[0])
    for text in (lines, run_cli(*options).stdout):
        record = read(text.encode())
        assert (board_in(text), "more than one" in record.remark) == (first["rows"], True)
        assert list(divmod(record.game.start.first_patch, 9)) == first["start"]
    (tmp_path / "bad.py").write_text("def bot(position):\n    return 0, 0\n")
    failure = run_cli("bench", "--bot", f"{tmp_path}/bad.py:bot", "--seed", 1, "--games", 1).stderr
    assert str(read(failure.encode()).position).split() == failure.split()[-1].split("/")
    table = run_cli("analyze", "-", stdin="5x4x3\n" + spelt(P)).stdout
    assert str(read(table.encode()).position).split()[1:] == P


@pytest.mark.parametrize("name", FORMATS)
def test_every_writers_file_reads_back_on_fields_of_any_shape(name):
    chance = random.Random(name)
    for seed in range(60):
        width, height = (chance.choice([1, 2, 3, 9, 10, 11, 16, 30, 32, 101]) for _ in "wh")
        field = MineField.new(width, height, chance.randrange(min(width * height, 300)), seed=seed)
        field.chord(0, 0)
        field.probe(0, 0)
        if name != "tatham" or width * height >= 10:
            data = written(Record("mineswooper", field.game, ms=0), name)
            assert read(data).layout == field.game.layout, data[:200]


def random_field(chance):
    width, height = chance.randint(2, 12), chance.randint(2, 12)
    field = MineField.new(width, height, max(width * height // 6, 1), seed=chance.getrandbits(32))
    field.probe(chance.randrange(height), chance.randrange(width))
    for _ in range(chance.randrange(6)):
        row, col = chance.choice(brute.view(field.position)[1])
        if field.status == "playing":
            (field.mark if field.rows()[row][col] == "*" else field.probe)(row, col)
    return field


def random_notation(chance, rows, key):
    gap, frame = chance.choice(
        [("", "{}"), (" ", "{}"), (",", "{}"), ("\t", "{}"), (" | ", "| {} |"), (", ", "[{}]")]
    )
    lines = spelt(rows, key, gap, frame).split("\n")
    if gap == " " and len(rows[0]) < 10 and chance.random() < 0.5:
        first = chance.randrange(2)
        lines = [f"{first + row:>2}  {line}" for row, line in enumerate(lines)]
        lines.insert(0, "    " + " ".join(str(first + col) for col in range(len(rows[0]))))
    text = "\n".join(lines)
    return chance.choice(["{}", "Where do I click?\n\n{}\n\nThanks!", "```\n{}\n```"]).format(text)


def test_random_fields_in_random_notations_are_never_another_field(request):
    chance, count, refused = random.Random(1), 5 * request.config.getoption("--fuzz"), 0
    for _ in range(count):
        field = random_field(chance)
        position, is_board = str(field.position).split()[1:], chance.random() < 0.4
        blank = chance.choice("0O. ")
        if is_board:
            safe = {
                (r, c)
                for r, row in enumerate(field.rows())
                for c in range(len(row))
                if row[c] == "."
            }
            numbered = [
                row.replace("H", "*") for row in str(brute.seen(field.rows(), safe)).split()[1:]
            ]
            rows = chance.choice([field.rows(), numbered])
            key = {"*": chance.choice("*#MXB💣"), "0": blank, ".": blank}
        else:
            covered = chance.choice("H.#?x_-█■⬜".replace(blank, ""))
            rows, key = position, {"H": covered, "0": blank, "F": chance.choice("F!🚩")}
        text = random_notation(chance, rows, key)
        try:
            if is_board:
                assert read(text.encode()).layout == field.game.layout, text
            else:
                assert str(read(text.encode()).position).split()[1:] == position, text
        except BadFile:
            refused += 1
    assert refused < count // 10


@pytest.mark.parametrize("head", ["", "3x3x1\n", "RawVF\nWidth: 1\nHeight: 1\nBoard:\n0\n", "1"])
def test_no_reader_is_slower_than_linear(head):
    """Work is held to a bound that quadratic time would pass a hundred times over."""
    units = [
        " ",
        "H",
        "\r",
        "#1:r1,",
        "[",
        "[ ",
        "|",
        "| ",
        "1 ",
        "1x",
        "/",
        "H/",
        '"',
        ">",
        "\u0301",
    ]
    units += ["-", ",", ":", "(", "0 lc (", "b=", "%", "1H\nso\n", "\n", "# ", "9x9:", "\t", ">!"]
    for unit in units:
        for length in (50_000, 300_000):
            began = time.process_time()
            try:
                read((head + unit * (length // len(unit)) + "q").encode())
            except BadFile as error:
                assert str(error).isprintable()
            assert time.process_time() - began < 5, unit


def test_the_public_faults(corpus):
    folder = corpus / "faults"
    for name in ("dots_covered", "dots_covered_header", "dots_labelled", "x_covered"):
        position = read_file(folder / f"{name}.txt").position
        total = None if name in ("dots_covered", "dots_labelled") else 3
        assert (str(position).split()[1:], position.mines) == (P, total)
    for name in ("hash_covered", "hash_covered_header"):
        analysis = analyze(read_file(folder / f"{name}.txt").position)
        assert (analysis.safe, analysis.mines) == ({(0, 0)}, {(0, 1), (0, 2)})
    for name in ("board_url.txt", "spoilers.txt", "numbers_and_stars.txt", "zero_one.txt"):
        assert board_in((folder / name).read_text()) == B
    assert read_file(folder / "title_Board_colon.mine").position.header == "3x2x1"
    assert board_in((folder / "rows_with_footer.txt").read_text()) == ["*..", "..."]
    replay = read_file(folder / "no_mines_header.rawvf")
    assert (replay.game.status, replay.ms, len(replay.game.log)) == ("won", 3000, 7)
    assert (replay.game.assisted, read_file(folder / "hinted_mode.rawvf").game.assisted) == (0, 1)
    assert read_file(folder / "from_id.sav").game.status == "won"
    assert read(written(read_file(folder / "chord_first.mineswooper"), "evf")).game.first_probe


def test_the_further_public_faults(corpus):
    def record(name):
        return read_file(corpus / "more-faults" / f"{name}")

    for name in ("play_hex", "play_square_wrap"):
        assert record(f"{name}.txt").position == record(f"{name}_truth.mine").position
    certain = {
        "mines_colon_counter": ({(0, 2)}, {(0, 1)}),
        "c_covered": ({(0, 4), (1, 4), (2, 4), (3, 2), (3, 3), (3, 4)}, {(2, 3)}),
        "slash_blank": ({(3, 2)}, {(2, 3)}),
        "e_m_b_position": ({(0, 3)}, {(1, 3)}),
        "total_as_n": ({(0, 3), (1, 3), (2, 3)}, set()),
    }
    for name, (safe, mines) in certain.items():
        analysis = analyze(record(f"{name}.txt").position)
        assert analysis.safe == safe, name
        assert analysis.mines >= mines, name
    for name in ("e_m_board", "nine_is_mine", "two_sized_fields"):
        text = (corpus / "more-faults" / f"{name}.txt").read_text()
        assert board_in(text) == ["....", "...*", "*..."], name
