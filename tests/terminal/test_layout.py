"""Where the board stands, and how its patches read."""

import re

import pytest
from terminal.piloting import play
from textual.geometry import Region, Size

from mineswooper.app.choice import FieldChoice
from mineswooper.deal.start import Deal
from mineswooper.frontends.terminal.layout import SMALLEST, arrange

EXPERT = FieldChoice(30, 16, 99, deal=Deal.OPENING)


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (100, 30), (160, 45)])
@pytest.mark.parametrize("choice", [FieldChoice(9, 9, 10, deal=Deal.OPENING), EXPERT])
def test_no_card_or_result_moves_the_board(size, choice):
    async def script(session):
        board = session.terminal.board
        first = board.region, board.pen.size
        for keys, words in ((("space", "t"), "[Next"), (("escape", "o"), "chance")):
            await session.keys(*keys)
            await session.sees(words)
            assert (board.region, board.pen.size) == first
        mine = "".join(session.panel.model.rows()).index("*")
        session.app.session.move("probe", *divmod(mine, choice.width))
        for keys, words in (((), "Defeat"), (("v",), " of ")):
            await session.keys(*keys)
            await session.sees(words)
            assert (board.region, board.pen.size) == first

    play(script, size, choice=choice, seed=2)


@pytest.mark.parametrize("field", [(1, 1), (9, 9), (30, 16), (5, 200), (1000, 1000)])
def test_the_board_and_the_card_each_have_a_place(field):
    for width in range(SMALLEST.width, 220, 7):
        for height in range(SMALLEST.height, 70):
            layout = arrange(Size(width, height), Size(*field))
            under_the_menus = Region(0, 1, width, height - 1)
            assert all(
                each.area and each in under_the_menus for each in (layout.board, layout.card)
            )
            assert height < 18 or not layout.board.overlaps(layout.card)


def test_patches_grow_with_the_terminal():
    layouts = [arrange(Size(*size), Size(30, 16)) for size in ((80, 24), (120, 30), (160, 45))]
    assert [(*each.patch, each.beside) for each in layouts] == [
        (2, 1, False),
        (3, 1, True),
        (4, 2, True),
    ]


@pytest.mark.parametrize(("size", "figure"), [((80, 24), r"~\d"), ((120, 30), r"\d\d%")])
def test_without_colour_no_figure_runs_into_a_number(size, figure, monkeypatch):
    async def script(session):
        await session.keys("space", "o")
        await session.sees("ok safe")
        for _ in range(200):
            board = session.terminal.board
            drawn = "\n".join(board.render_line(y).text for y in range(board.size.height))
            if re.search(figure, drawn):
                break
            await session.pilot.pause(0.02)
        assert re.search(figure, drawn)
        assert not re.search(r"\d\d(?!%)", drawn)

    monkeypatch.setenv("NO_COLOR", "1")
    play(script, size, choice=EXPERT, seed=2)
