import re
import subprocess
import sys

import pytest
from helpers import BOARD, COMMAND, assert_refused, open_panel, run_cli

from mineswooper import MineField, load, save
from mineswooper.deal.levels import LEVELS
from mineswooper.deal.start import Deal
from mineswooper.engine.rules import RULE_SETS

NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}


@pytest.fixture
def play(tmp_path):
    def played(script, rules="classic"):
        save(MineField.from_rows(BOARD, rules), tmp_path / "start")
        result = run_cli("play", tmp_path / "start", "--ui", "text", stdin=script)
        assert (result.returncode, len(result.stderr)) == (0, 0), result.stderr
        return result.stdout

    return played


def test_a_game_to_a_win(play):
    output = play("0 0\nmark 0 3\nremaining\nchord 1 3\n0 4\n")
    assert "   0 1 2 3 4\n0  . . 1 F #\n" in output
    assert "3 safe cells remain." in output
    assert "Victory!" in output


def test_other_games_words_for_a_probe_and_a_mark(play):
    assert play("open 0 0\nflag 0 3\n") == play("0 0\nmark 0 3\n")


def test_a_page_names_what_can_be_typed(play):
    assert re.search("expert +30 x 16, 99 mines", play("welcome\n"))
    assert "cross-marks is on." in play("cross-marks\nsettings\n")


def test_hints_and_why_give_coordinates(play):
    assert "at (0, 3) is a mine" in play("0 0\nwhy 0 3\n")
    assert "2 of 2" in play("0 0\n" + "hint\n" * 4)


def test_expert_fits_in_80_columns_and_reads_back():
    command = "--ui", "text", "--level", "expert", "--deal", "opening", "--seed", 2
    field = "\n".join(run_cli(*command, stdin="3 0\n").stdout.splitlines()[-19:])
    outputs = [
        run_cli(*command, stdin="3 0\nodds\nhelp\n").stdout,
        run_cli("analyze", "-", stdin=field).stdout,
        run_cli("analyze", "-", stdin=field, env={"FORCE_COLOR": "1"}).stdout,
    ]
    for output in outputs:
        lines = re.sub(r"\x1b\[.*?m", "", output).splitlines()
        assert max(map(len, lines)) <= 80
        assert [str(col) for col in range(15, 30)] in [line.split() for line in lines]


def test_a_swooper_loss(play):
    output = play("0 3\n0 0\n", "swooper")
    assert "0  - - - M -\n" in output
    assert "Oh bother ...\n" in output
    assert output.endswith("Sorry, game over, restart for a new game\n")


@pytest.mark.parametrize(
    "line",
    [
        "dig",
        "1",
        "mark a b",
        "9 9",
        "-1 0",
        "save",
        "open /no/such",
        "new 0x0",
        "undo",
        "\0",
        "9" * 9000,
    ],
    ids=lambda line: repr(line[:12]),
)
def test_a_mistake_gets_one_line_and_play_goes_on(play, line):
    clean, mistyped = play("remaining\n"), play(f"{line}\nremaining\n")
    assert len(mistyped.splitlines()) == len(clean.splitlines()) + 1
    assert mistyped.endswith("17 safe cells remain.\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_from_another_editor(play, encoding):
    script = "0,0\r\n\r\n  MARK\t0 3\r\n".encode(encoding)
    assert play(script).decode() == play("0 0\nmark 0 3\n")


def test_save_open_new_and_quit(play, tmp_path, home):
    path = tmp_path / "my game"
    output = play(f'0 0\nsave {path}\nnew expert\nopen "{path}"\nremaining\nquit\n0 4\n')
    assert "30x16, 99 mines" in output
    assert output.endswith("3 safe cells remain.\n")
    assert load(path).remaining == 3
    assert not list(home.glob("recovery/*"))


def test_a_game_comes_back_after_a_kill():
    command = [*COMMAND, "--ui", "text", "--size", "20x7", "--seed", "1"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("mark 0 0\n3 3\nremaining", file=game.stdin, flush=True)
        remaining = next(line for line in game.stdout if "remain" in line)
        game.kill()
    assert open_panel().model.remaining == int(remaining.split()[0])


@pytest.mark.parametrize(
    ("arguments", "cause", "code"),
    [
        ("--size 0x5", "1x1 to 1000x1000", 2),
        ("--size big", "WIDTHxHEIGHT", 2),
        ("--level expert --size 5x5", "at most 24", 2),
        ("--rules strict --deal opening", "only the random deal", 2),
        ("--colour red", "--colour", 2),
        ("paly", "paly", 2),
        ("play /no/such", "no such file", 1),
    ],
)
def test_a_failure_is_one_line(arguments, cause, code):
    assert_refused(run_cli(*arguments.split()), cause, code)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("env", [NO_DISPLAY, {"QT_QPA_PLATFORM": "nonesuch"}])
def test_with_no_usable_display_it_says_so_and_plays_on(env):
    result = run_cli(stdin="remaining\n", env=env)
    assert_refused(result, "Playing here instead", code=0)
    assert result.stdout.endswith("90 safe cells remain.\n")
    assert run_cli("--ui", "desktop", env=env).returncode == 1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_rules_prints_the_live_table(rules):
    guide, matrix, *glossary = run_cli("rules", rules).stdout.split("\n\n")
    heading, _, *lines = matrix.splitlines()
    events = heading.split()[1:]
    for row in RULE_SETS[rules].rows:
        for content in row.contents:
            state = f"{row.cover.name} {content.name}".lower()
            at = next(index for index, line in enumerate(lines) if line.startswith(state))
            cell = [line[heading.index(row.event.name) :].split(" ")[0] for line in lines[at:]]
            assert cell[:2] == [row.action, f">{row.next_cover.name.lower()}"]
            assert cell[2].startswith("+") == (row.posts is not None)
    explained = {line.split()[0] for part in glossary for line in part.splitlines()[1:]}
    assert {*events, *re.findall("[a-z]+", "\n".join(lines))} - {"any"} == explained
    assert max(map(len, "\n".join([guide, matrix, *glossary]).splitlines())) <= 80


def test_the_parser_offers_what_the_game_has():
    offered = run_cli("play", "--help").stdout
    assert all(f"{{{','.join(names)}}}" in offered for names in (RULE_SETS, LEVELS, Deal))


def test_the_library_imports_no_toolkit():
    code = "import sys; from mineswooper import *; MineField.new().probe(0, 0); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"PySide6", "textual"}.intersection(modules)


def test_bash_completes_a_level():
    asking = "COMP_WORDS=(mineswooper bench --level ex); COMP_CWORD=3; _shtab_mineswooper"
    script = f"{run_cli('--completion', 'bash').stdout}\n{asking}; echo ${{COMPREPLY[@]}}"
    assert subprocess.check_output(["bash", "-c", script], text=True).split() == ["expert"]
