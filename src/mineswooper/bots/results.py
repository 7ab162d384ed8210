"""What a bench run found."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.959964  # For 95%.


@dataclass(frozen=True)
class BenchResult:
    games: int
    wins: int
    seconds: float
    seed: int
    rival_wins: int | None = None
    disagreements: int = 0
    """The games that just one of two bots won."""
    complete: bool = True
    """False where Ctrl+C cut the run short."""

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        games, rate = self.games, self.win_rate
        middle = (self.wins + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
        return max(middle - half, 0.0), min(middle + half, 1.0)

    @property
    def difference(self) -> float | None:
        """The win rate less the rival's, on the same boards."""
        return (
            None if self.rival_wins is None else (self.wins - self.rival_wins) / max(self.games, 1)
        )

    @property
    def difference_interval(self) -> tuple[float, float] | None:
        if self.rival_wins is None:
            return None
        # Agresti and Min's interval: half a game in each cell keeps it honest on few games.
        games, lead = self.games + 2, self.wins - self.rival_wins
        half = _Z * sqrt(self.disagreements + 1 - lead**2 / games) / games
        return max(lead / games - half, -1.0), min(lead / games + half, 1.0)

    def __str__(self) -> str:
        text = "Won {:,} of {:,}: {:.2%} (95% interval {:.2%} to {:.2%}), in {:.1f} s.".format(
            self.wins, self.games, self.win_rate, *self.interval, self.seconds
        )
        if self.difference is not None and self.difference_interval is not None:
            low, high = (100 * each for each in self.difference_interval)
            text += (
                f"\nThe rival won {self.rival_wins:,}. The difference is "
                f"{100 * self.difference:+.2f} points ({low:+.2f} to {high:+.2f})."
            )
        return text
