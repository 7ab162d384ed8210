import json
import random

import pytest
from helpers import BOARD, choose, open_panel, run_cli, timed_game

from mineswooper import MineField, MineswooperError, best_move
from mineswooper.app.host import WINDOW
from mineswooper.app.sources import from_text
from mineswooper.support.share_codes import sealed, unsealed

ON_A_PAGE = WINDOW._replace(address="https://example.org/mines/", touch=True)
WIN = [(0, "probe", 0, 0), (2000, "probe", 0, 4), (3000, "probe", 1, 4), (4500, "probe", 2, 4)]


def shared(field, action, abilities=WINDOW):
    panel = open_panel(field, abilities)
    choose(panel, action)
    return panel.screen.clipboard


def pasted(text):
    panel = open_panel(abilities=WINDOW)
    panel.screen.session.open_text(text)
    return panel


@pytest.fixture(scope="module")
def frozen(samples):
    return json.loads((samples / "links-1.json").read_text())


def test_frozen_codes_keep_their_meaning(frozen):
    race, review, study = (from_text(frozen[kind]) for kind in ("challenge", "review", "position"))
    assert (race.rows(), race.status, race.ghost.ms) == (BOARD, "playing", 4500)
    assert (review.rows(), review.status, review.clock.ms) == (BOARD, "won", 4500)
    assert str(study.crop.position).split() == ["5x4x3", "001FH", "0011H", "1101H", "H101H"]


@pytest.mark.parametrize("deal", ["random", "opening", "no-guess", "fair"])
def test_a_review_link_carries_the_whole_game(deal):
    field = MineField.new(16, 16, 50, deal=deal, seed=5)
    while field.status == "playing":
        field.probe(*best_move(field.position))
    link = shared(field, "review-code", ON_A_PAGE)
    assert link.startswith("https://example.org/mines/#MSR-")
    again = from_text(link)
    assert (again.rows(), again.status) == (field.rows(), field.status)
    assert [move[:3] for move in again.game.log] == [move[:3] for move in field.game.log]


def test_a_challenge_is_raced_and_outlives_a_crash():
    panel = pasted(shared(timed_game(BOARD, WIN), "challenge"))
    assert "cleared it in 4.50 seconds" in panel.screen.status
    panel.screen.session.move("probe", 0, 0)
    assert panel.screen.view.header.race.own == 14 / 17
    panel.recovery.release()

    again = open_panel(abilities=WINDOW)
    for _, _, row, col in WIN[1:]:
        again.screen.session.move("probe", row, col)
    assert "You beat your friend by" in json.dumps(again.screen.view.result.blocks, default=str)


def test_a_position_link_holds_nothing_of_the_mines():
    fields = [MineField.from_rows(rows) for rows in (["..*", "..."], ["...", "..*"])]
    for field in fields:
        field.probe(0, 0)
    assert len({shared(field, "position-code") for field in fields}) == 1


@pytest.mark.parametrize("kind", ["challenge", "review", "position"])
def test_a_code_is_read_as_people_send_it(frozen, kind):
    def shown(text):
        return str(pasted(text).scene.position)

    code, expected = frozen[kind], shown(frozen[kind])
    assert expected.startswith("5x4x3")
    wrapped = f"{code[:12]}\r\n{code[12:]}"
    for text in (code.lower(), f" <https://example.org/a?b#{code}>\n", f'"{code}"', wrapped):
        assert shown(text) == expected
    assert run_cli("play", "--code", code, "--ui", "text").returncode == 0
    (error,) = pasted(code[:-3]).screen.errors
    assert "code" in error or "challenge" in error


@pytest.mark.parametrize("kind", ["challenge", "review", "position"])
def test_damage_under_a_good_checksum_is_refused_or_harmless(frozen, kind, request):
    prefix, dice, refused = frozen[kind][:3], random.Random(1), 0
    whole = unsealed(frozen[kind], prefix, 1)
    for _ in range(request.config.getoption("--fuzz")):
        data = bytearray(whole)
        at = dice.randrange(1, len(data))
        data[at : at + dice.randrange(3)] = dice.randbytes(dice.randrange(4))
        try:
            from_text(sealed(prefix, bytes(data)))
        except MineswooperError:
            refused += 1
    assert refused


def test_a_finger_probes_marks_and_chords():
    panel = open_panel(MineField.from_rows(BOARD), ON_A_PAGE)
    touch = panel.screen.session.touch
    touch(0)
    touch(3, held=True)
    assert panel.model.status == "playing"
    touch(8)
    assert panel.model.status == "won"
