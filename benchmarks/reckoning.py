"""How well the taught rules of guessing play on expert, beside `safest` on the same boards.

The argument is the number of games.
"""

import sys

from mineswooper import analyze, bench
from mineswooper.coach.explanation.reckoning import Reckoner


def by_the_rules(position):
    """Open any patch that is sure to be safe, and otherwise guess only as the course teaches."""
    analysis = analyze(position)
    if analysis.safe:
        return min(analysis.safe)
    return position.grid.row_col(Reckoner(analysis).guess())


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    print(bench(by_the_rules, rival="safest", level="expert", games=games, seed=5_000_000))
