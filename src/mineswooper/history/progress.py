"""Stores what the reviews of the player's games found, and totals it over their recent games."""

import contextlib
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from mineswooper.coach.progress import Findings, PatternTally, findings_of
from mineswooper.coach.speed import Hands
from mineswooper.coach.verdicts import review_game
from mineswooper.errors import BadFile, CannotWrite
from mineswooper.history.database import OWN, History, checked
from mineswooper.history.games import replay_of

RECENT_GAMES = 200
_LARGEST_REVIEWED = 100 * 100
_RECENT = f"""
    SELECT id, assisted FROM games WHERE {OWN} AND NOT abandoned
    AND width * height <= {_LARGEST_REVIEWED}
    ORDER BY played DESC, ms DESC, id DESC LIMIT {RECENT_GAMES}"""


class Progress(NamedTuple):
    """The combined review findings of the player's most recent games."""

    games: int
    assisted: int
    accuracies: list[tuple[float, bool]]
    """Oldest first, each with whether its game was assisted."""
    verdicts: Counter[str]
    patterns: dict[str, PatternTally]
    hands: list[Hands]


def add_findings(history: History, found: dict[int, Findings]) -> None:
    with history.transaction(writing=True) as database:
        for game_id, (verdict, accuracy, patterns, hands) in found.items():
            if not database.execute("SELECT 1 FROM games WHERE id = ?", [game_id]).fetchone():
                continue  # It was deleted while it was being reviewed.
            database.execute(
                "REPLACE INTO reviews VALUES (?, ?, ?, 0)", [game_id, verdict, accuracy]
            )
            rows = [(game_id, name, *tally) for name, tally in patterns.items()]
            database.execute("DELETE FROM patterns WHERE game = ?", [game_id])
            database.executemany("REPLACE INTO patterns VALUES (?, ?, ?, ?, ?)", rows)
            if hands:
                database.execute(
                    "REPLACE INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", [game_id, *hands]
                )


def progress_of(history: History, told: Callable[[int, int], None] = lambda *_: None) -> Progress:
    """Return the combined findings of the player's recent games, first reviewing any that have no
    review, such as imported ones.

    `told` is called with the count of reviews done and the total.
    """
    recent, found = _stored(history)
    waiting, fresh = [game_id for game_id, _ in recent if game_id not in found], {}
    for done, game_id in enumerate(waiting):
        told(done, len(waiting))
        with contextlib.suppress(BadFile):  # One damaged replay spoils no other.
            game, _ = replay_of(history, game_id)
            fresh[game_id] = findings_of(game, review_game(game))
    if fresh:
        with contextlib.suppress(CannotWrite, BadFile):  # They can be worked out again.
            add_findings(history._replace(seconds_to_wait=0), fresh)
    found |= fresh
    games = [(found[game_id], bool(helped)) for game_id, helped in recent[::-1] if game_id in found]
    patterns: dict[str, PatternTally] = {}
    for name, tally in (each for findings, _ in games for each in findings.patterns.items()):
        patterns[name] = patterns.get(name, PatternTally()).plus(tally)
    accuracies = [(each.accuracy, helped) for each, helped in games if each.accuracy is not None]
    verdicts = Counter(findings.verdict for findings, _ in games)
    hands = [findings.hands for findings, _ in games if findings.hands]
    assisted = sum(helped for _, helped in games)
    return Progress(len(games), assisted, accuracies, verdicts, patterns, hands)


def reviews(history: History) -> dict[int, tuple[str, float | None]]:
    with history.transaction() as database:
        rows = checked(database, "isF", "SELECT game, verdict, accuracy FROM reviews")
    return {game_id: (verdict, accuracy) for game_id, verdict, accuracy in rows}


def _stored(history: History) -> tuple[list[tuple[int, int]], dict[int, Findings]]:
    of_recent = f"WHERE game IN (SELECT id FROM ({_RECENT}))"
    patterns: dict[int, dict[str, PatternTally]] = {}
    with history.transaction() as database:
        for game_id, name, *tally in checked(
            database, "isiii", f"SELECT * FROM patterns {of_recent}"
        ):
            patterns.setdefault(game_id, {})[name] = PatternTally(*tally)
        rows = checked(database, "iiIiIii", f"SELECT * FROM hands {of_recent}")
        hands = {game_id: Hands(*rest) for game_id, *rest in rows}
        query = f"SELECT game, verdict, accuracy FROM reviews {of_recent} AND NOT is_stale"
        rows = checked(database, "isF", query)
        found = {
            id_: Findings(verdict, share, patterns.get(id_, {}), hands.get(id_))
            for id_, verdict, share in rows
        }
        return checked(database, "ii", _RECENT), found
