from datetime import UTC, date, datetime, time, timedelta

import pytest
from helpers import choose, history, open_panel
from pupils import add_games

from mineswooper import MineField
from mineswooper.app.play import daily as daily_page
from mineswooper.deal.boards import daily
from mineswooper.game.game import Game, Kind, Move

TODAY = date(2025, 3, 3)


@pytest.fixture(autouse=True)
def _a_fixed_day(monkeypatch):
    monkeypatch.setattr(daily_page, "today", lambda: TODAY)


def play(days_ago, *, won=True, days_late=0, hour=9):
    day = TODAY - timedelta(days_ago)
    game = Game(start := daily(day))
    safe = [patch for patch, mined in enumerate(start.layout) if not mined]
    game.play(Move(0, Kind.PROBE, start.first_patch))
    for patch in safe if won else [start.layout.index(1)]:
        if game.status == "playing" and game.is_covered(patch):
            game.play(Move(61_500, Kind.PROBE, patch))
    game.played = datetime.combine(day + timedelta(days_late), time(hour), UTC)
    add_games(history(), [MineField(game, 61_500)])


def calendar(panel):
    text, month = panel.screen.view.page.blocks
    return text.text, month


def test_the_calendar_marks_each_day_and_a_streak_crosses_months():
    for days_ago in (1, 2, 3):
        play(days_ago)
    play(4, days_late=1)
    play(5)
    play(0, won=False)
    panel = open_panel()
    choose(panel, "calendar")
    text, month = calendar(panel)
    assert (text.endswith("Your streak is 3 days."), month.won, month.tried) == (True, (1, 2), (3,))
    panel.screen.session.act("earlier")
    assert (calendar(panel)[1].title, calendar(panel)[1].won) == ("February 2025", (26, 27, 28))


def test_a_past_day_can_be_played_and_a_future_one_cannot():
    panel = open_panel()
    choose(panel, "calendar")
    panel.screen.session.act("day", 4)
    assert panel.screen.status == "That day has no board yet."
    panel.screen.session.act("day", 1)
    assert panel.model.game.start.layout == daily(date(2025, 3, 1)).layout


def test_the_result_to_share_tells_nothing_of_the_board():
    panel = open_panel()
    choose(panel, "share")
    assert (panel.screen.clipboard, panel.screen.status) == ("", "Play today's board first.")
    play(0, won=False)
    choose(panel, "share")
    assert panel.screen.clipboard == "Mineswooper daily 2025-03-03: not won yet"
    play(0, hour=10)
    choose(panel, "share")
    assert panel.screen.clipboard == "Mineswooper daily 2025-03-03: won in 1:01, try 2, streak 1"
