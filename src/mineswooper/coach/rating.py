"""The player's puzzle rating, by Mark Glickman's Glicko-2, with each puzzle as a rating period."""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_START, _WIDEST = 1500, 500
_TAU = 0.5  # How fast the volatility may change.
_SHARE_SOLVED = 0.75
_SETTLED, _FULL_EASE_AT = 110, 85  # Deviations.


class Opponent(NamedTuple):
    rating: float
    score: bool
    """Whether the player won."""
    deviation: float = 0


class Rating(NamedTuple):
    value: float = _START
    deviation: float = _WIDEST
    volatility: float = 0.06

    @property
    def is_settled(self) -> bool:
        return self.deviation <= _SETTLED

    @property
    def fitting(self) -> float:
        """The difficulty that this player solves three times in four.

        While a high rating is still rough, the chances are nearer even. Easy wins would tell too
        little to place a strong player.
        """
        ease = min((_FULL_EASE_AT / self.deviation) ** 2, 1) if self.value > _START else 1
        return self.value - ease * _SCALE * log(_SHARE_SOLVED / (1 - _SHARE_SOLVED))

    def rested(self, days: int) -> "Rating":
        """Each day without a puzzle is a rating period too, and adds to the doubt."""
        deviation = hypot(self.deviation, _SCALE * self.volatility * sqrt(days))
        return self._replace(deviation=min(deviation, _WIDEST))

    def after(self, opponents: Sequence[Opponent]) -> "Rating":
        information = surprise = 0.0
        for opponent in opponents:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.rating - self.value) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (opponent.score - expected)
        phi = self.deviation / _SCALE
        volatility = self._next_volatility(phi**2 + 1 / information, surprise / information)
        phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)
        value = self.value + _SCALE * phi**2 * surprise
        return Rating(value, min(_SCALE * phi, _WIDEST), volatility)

    def _next_volatility(self, variance: float, gain: float) -> float:
        """Solve Glickman's equation by iteration. The step is tiny, so a few rounds are enough."""
        start = x = 2 * log(self.volatility)
        for _ in range(4):
            spread = variance + exp(x)
            x = start + _TAU**2 * exp(x) * (gain**2 - spread) / (2 * spread**2)
        return exp(x / 2)
