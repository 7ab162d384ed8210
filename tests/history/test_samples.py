"""The frozen samples of the later histories and saved games, and of a pending game."""

import shutil

from helpers import history

from mineswooper import load
from mineswooper.coach.progress import PatternTally
from mineswooper.history import games, pending, statistics
from mineswooper.history.achievements import achievements
from mineswooper.history.progress import progress_of, reviews


def test_the_second_history_opens_whole(home, samples):
    home.mkdir()
    shutil.copy(samples / "history-2.sqlite", history().path)
    assert statistics.totals(history()) == (3, 1, 1)
    assert [tuple(player) for player in statistics.players(history())] == [("guest", 1, True)]
    assert achievements(history()) == {"probing": 1, "timed run": 12}
    verdicts = sorted(verdict for verdict, _ in reviews(history()).values())
    assert verdicts == ["mistake", "mistake", "won"]
    patterns = progress_of(history()).patterns
    assert (patterns["1-2-1"], patterns["hole"]) == (PatternTally(0, 1, 0), PatternTally(1, 0, 400))
    statuses = sorted(games.replay_of(history(), game_id)[0].status for game_id in range(1, 5))
    assert statuses == ["lost", "lost", "playing", "won"]


def test_a_pending_game_is_added_whole(home, samples):
    (home / "pending").mkdir(parents=True)
    shutil.copy(samples / "pending-1.json", home / "pending")
    pending.add_kept(history())
    (game,) = statistics.games(history())
    assert (game.won, game.measures.ms, game.played.year) == (True, 2100, 2025)
    replay, ms = games.replay_of(history(), game.id)
    assert (replay.status, len(replay.log), ms) == ("won", 4, 2100)
    assert not list(home.glob("pending/*"))


def test_a_graded_game_opens_whole(samples):
    field = load(samples / "graded-1.mineswooper")
    start = field.game.start
    assert (start.deal, start.grade, field.remaining) == ("no-guess", "hard", 37)
    assert field.rows()[5] == "*.*....*."


def test_the_third_history_and_the_second_saved_game_keep_their_pointer(home, samples):
    home.mkdir()
    shutil.copy(samples / "history-3.sqlite", history().path)
    (listed,) = statistics.games(history())
    saved = load(samples / "game-2.mineswooper").game
    assert (listed.won, listed.zini, listed.path) == (True, 3, saved.trace.path(saved.grid))
    assert [(each.clicks, each.fewest) for each in progress_of(history()).hands] == [(4, 3)]
    assert saved.trace.events[-1, 1:].tolist() == [3, 144, 72]
    assert (
        games.replay_of(history(), listed.id)[0].trace.events.tolist()
        == saved.trace.events.tolist()
    )
