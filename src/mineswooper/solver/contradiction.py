"""Builds the `Contradiction` errors that say why no mine layout fits a position."""

from collections.abc import Sequence

from mineswooper.board.position import Position
from mineswooper.errors import Contradiction
from mineswooper.solver.kernel import SHOWS_MINE
from mineswooper.solver.subsets import excerpt, fewest_near, is_impossible
from mineswooper.support.words import counted, listed, place

_MOST_NAMED = 8


def clues_at_odds(position: Position, near: int) -> Contradiction:
    def clash(clues: Sequence[int]) -> bool:
        return is_impossible(excerpt(position, clues, near, total=False))

    clues = sorted(fewest_near(position, near, clash) or [])
    names = [
        f"the {position.shown[clue]} at {place(position.grid.row_col(clue))}"
        for clue in clues[:_MOST_NAMED]
    ]
    if len(clues) > _MOST_NAMED:
        names.append(counted(len(clues) - _MOST_NAMED, "more clue"))
    verdict = {1: "cannot be right", 2: "cannot both be right"}.get(
        len(clues), "cannot all be right"
    )
    message = f"{listed(names) or 'the numbers'} {verdict}"
    return _refusal(position, message, [position.grid.row_col(clue) for clue in clues])


def wrong_total(position: Position) -> Contradiction:
    return _refusal(position, f"the numbers do not allow a mine total of {position.mines}", [])


def _refusal(position: Position, cause: str, clues: list[tuple[int, int]]) -> Contradiction:
    marks = " with its flags trusted" if SHOWS_MINE in position.shown else ""
    return Contradiction(f"no layout fits the position{marks}: {cause}", clues)
