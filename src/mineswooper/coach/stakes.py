"""Follows the win chance along a game, by what the game's deal really promises."""

from collections.abc import Sequence
from dataclasses import replace

from mineswooper.coach.chances import LARGEST_AREA, Stake, stake_of, win_chance
from mineswooper.deal.start import Deal
from mineswooper.engine.states import Status
from mineswooper.game.game import Game
from mineswooper.solver.analysis import analyze


class Stakes:
    """Works the win chance out after the first probe and at each risk, and carries it between.

    Call `before` ahead of each probe or chord of the game, and `luck` once it is played.
    """

    def __init__(self, game: Game) -> None:
        self._game, start = game, game.start
        self._has_chances = start.total_known and game.grid.area <= LARGEST_AREA
        self._is_sure = start.deal in (Deal.NO_GUESS, Deal.FAIR)
        """Whether the best play always wins."""
        self._carried: float | None = None
        self._expected: float | None = None
        """The win chance that the last move left, before its outcome was known."""
        self._was_first = False

    def before(self, probed: Sequence[int], risk: float, least_risk: float) -> Stake | None:
        self._was_first = self._game.first_probe is None
        stake = self._stake(probed, risk, least_risk) if self._has_chances else None
        self._expected = stake and stake.chance - stake.cost
        self._carried = None
        if self._expected is not None and risk < 1:
            self._carried = min(self._expected / (1 - risk), 1.0)
        return stake

    def luck(self) -> float | None:
        if self._expected is None:
            return None
        is_lost = self._game.status is Status.LOST
        luck = (0.0 if is_lost else self._carried or 0.0) - self._expected
        if self._was_first:  # What it opened changes everything, so that is worked out anew.
            self._carried = None
        return luck

    def _stake(self, probed: Sequence[int], risk: float, least_risk: float) -> Stake | None:
        game, start = self._game, self._game.start
        if self._is_sure:
            is_spared = start.deal is Deal.FAIR and least_risk > 0 and risk < 1
            return Stake(1.0, 0.0 if is_spared and game.first_probe else risk)
        if game.first_probe is None:
            has_target = start.first_patch is not None and start.first_probe == "any"
            position = replace(game.position, first_probe="safe") if has_target else game.position
            chance = win_chance(position)
            return None if chance is None else Stake(chance, chance * risk * has_target)
        if risk:
            return stake_of(analyze(game.position), probed[0] if len(probed) == 1 else -1, risk)
        chance = win_chance(game.position) if self._carried is None else self._carried
        return None if chance is None else Stake(chance, 0.0)
