"""The library's `review` function, which judges a game's moves and returns plain data."""

from dataclasses import dataclass
from typing import Any

from mineswooper.coach.summary import summary_lines
from mineswooper.coach.verdicts import Review, review_game
from mineswooper.library.minefield import MineField
from mineswooper.support.arguments import wrong_type

_KEYS = ("patch", "verdict", "risk", "least_risk", "win_chance", "cost")


@dataclass(frozen=True, repr=False)
class GameReview:
    verdict: str
    moves: list[dict[str, Any]]
    summary: str

    def __repr__(self) -> str:
        return f"<GameReview, {self.verdict}: {len(self.moves)} moves>"

    def __str__(self) -> str:
        return self.summary


def review(field: MineField) -> GameReview:
    """Judge each probe and chord from what could be seen before it."""
    if not isinstance(field, MineField):
        raise wrong_type("a MineField", field)
    judged = review_game(field.game)
    return GameReview(judged.verdict, moves_of(judged), "\n".join(summary_lines(judged)))


def moves_of(judged: Review) -> list[dict[str, Any]]:
    """Return each judged move as a dict of its patch, verdict, risk and least possible risk, ready
    for JSON or a data frame.
    """
    return [
        {key: getattr(move, key) for key in _KEYS}
        | {"verdict": str(move.verdict), "slip": move.is_slip}
        for move in judged.moves
    ]
