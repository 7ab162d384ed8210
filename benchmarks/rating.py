"""How well the puzzle rating places simulated players, who solve real puzzles by Elo's formula.

The argument is the number of players at each skill.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from statistics import fmean, median
from time import perf_counter

from mineswooper.coach.attempts import Attempt, rated_by
from mineswooper.coach.puzzles.rated import mixed
from mineswooper.coach.rating import Rating

SKILLS = (900, 1200, 1500, 1800, 2100, 2400)
PLACING, LATER = 25, 15


def practise(skill, seed):
    """Return the rating's error after placing, the share solved later, and each puzzle's time."""
    chance, rating, ratings, results, seconds = (
        random.Random(f"{skill} {seed}"),
        Rating(),
        [],
        [],
        [],
    )
    for _ in range(PLACING + LATER):
        began = perf_counter()
        difficulty = mixed(rating.fitting, chance).difficulty
        seconds.append(perf_counter() - began)
        results.append(chance.random() < 1 / (1 + 10 ** ((difficulty - skill) / 400)))
        rating = rated_by(
            rating, Attempt(date.min, "puzzle", None, results[-1], False, 0, difficulty)
        )
        ratings.append(rating.value)
    return ratings[PLACING - 1] - skill, fmean(results[PLACING:]), seconds


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10
    with ProcessPoolExecutor() as pool:
        for skill in SKILLS:
            errors, shares, times = zip(
                *pool.map(practise, [skill] * count, range(count)), strict=True
            )
            seconds = sorted(each for some in times for each in some)
            error, near = fmean(e**2 for e in errors) ** 0.5, fmean(abs(e) <= 100 for e in errors)
            print(
                f"Skill {skill}: off by {error:.0f} after {PLACING}, {near:.0%} within 100; "
                f"then solves {fmean(shares):.0%}. A puzzle takes {1000 * median(seconds):.0f} ms "
                f"to make, and at most {1000 * seconds[-1]:.0f}.",
                flush=True,
            )
