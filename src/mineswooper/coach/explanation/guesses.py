"""Explains why a guess is the best one, and why a patch is neither certainly safe nor certainly a
mine.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from mineswooper.board.position import COVERED, MARKED
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.steps import Step, highlight, make_step
from mineswooper.deal.consistent_layout import layout_fitting
from mineswooper.errors import Contradiction, TooHard
from mineswooper.messages import _
from mineswooper.pictures.signs import Sign
from mineswooper.solver.analysis import Analysis
from mineswooper.solver.best_move import Guess, reasoned_guess
from mineswooper.solver.kernel import SHOWS_MINE, SHOWS_NOTHING
from mineswooper.support.words import percent

_ALIKE = 1e-9
_REACH_OF_AN_EXAMPLE = 3
_AROUND_A_CORNER = 3


class Reasoned(NamedTuple):
    patch: int
    reason: str
    steps: list[Step]


def best_guess(analysis: Analysis, played: int | None = None) -> Reasoned | None:
    """Find the best guess and explain it, by comparison with the `played` patch or else with the
    safest. Return None if there is nothing to guess.
    """
    position, chances = analysis.position, analysis.in_sight
    if np.isnan(chances).all():
        return None
    safest = int(np.nanargmin(chances))
    if (guess := reasoned_guess(analysis, safest if played is None else played)) is None:
        return None
    grid, patch, risk = position.grid, guess.patch, float(chances[guess.patch])
    roles = {"guess": highlight(Sign.GUESS, [patch], percent(risk))}
    if position.nothing_is_open:
        promised = position.first_probe != "any"
        roles = {"target": highlight(Sign.TARGET, [patch])} if promised else roles
        in_a_corner = len(grid.neighbours(patch)) <= _AROUND_A_CORNER
        template = say.FIRST_IN_A_CORNER if in_a_corner else say.FIRST_PROMISED
        template = template if promised else say.FIRST_RISKED
        if grid.wrap:
            template = say.FIRST_ANYWHERE if promised else say.FIRST_ALL_ALIKE
        return Reasoned(patch, "safest", [make_step(grid, template, roles)])
    is_safest = risk <= chances[safest] + _ALIKE
    rival = safest if played is None else played
    compared = {**roles, "rival": highlight(Sign.OTHER_GROUP, [rival], percent(chances[rival]))}
    if guess.is_toss:
        tossed = {"group": highlight(Sign.GROUP, toss_around(analysis, patch))}
        reason, told = "coin-toss", [(say.TOSS, tossed), (say.TOSS_NOW, tossed | roles)]
        if len(tossed["group"][0].patches) == 1:
            told = [(say.WITHIN_A_TOSS, roles), (say.WITHIN_A_TOSS_NOW, roles)]
        if not is_safest:
            safer = {"rival": highlight(Sign.OTHER_GROUP, [safest], percent(chances[safest]))}
            told.insert(1, (say.TOSS_BEFORE_THE_SAFEST, tossed | safer))
    elif guess.region and not is_safest:
        region = {"group": highlight(Sign.GROUP, guess.region)}
        reason, told = "endgame", [(say.WALLED_OFF, region), (say.CLEARS_REGION, region | roles)]
    elif _was_searched(guess) and (played is not None or not is_safest):
        winning = {
            "guess": highlight(Sign.GUESS, [patch], _wins(guess.wins or 0)),
            "rival": highlight(Sign.OTHER_GROUP, [rival], _wins(guess.rival_wins or 0)),
        }
        pays_later = risk > chances[rival] + _ALIKE and (guess.wins or 0) > (guess.rival_wins or 0)
        riskier = say.RISKIER_THAN_SAFEST if played is None else say.RISKIER_THAN_PLAYED
        reason, told = "endgame", [(riskier, compared)] if pays_later else []
        told.append((say.BEATS_SAFEST if played is None else say.BEATS_PLAYED, winning))
    elif is_safest and (played in (None, patch) or percent(risk) != percent(chances[rival])):
        reason, told = "safest", [(say.SAFEST, roles)]
    elif percent(risk) == percent(chances[safest]):
        reason, told = "progress", [(say.PROGRESS_ALIKE, roles)]
    else:
        compared["rival"] = highlight(Sign.OTHER_GROUP, [safest], percent(chances[safest]))
        reason, told = "progress", [(say.PROGRESS, compared)]
    fields: dict[str, Any] = {
        "risk": percent(risk, exact=analysis.exact),
        "least": percent(chances[safest], exact=analysis.exact),
        "wins": percent(guess.wins or 0),
        "rival_wins": percent(guess.rival_wins or 0),
    }
    tangled = not analysis.exact and position.mines is not None
    opening = say.MAY_HAVE_TO_GUESS if tangled else say.MUST_GUESS
    told.insert(0, (say.NONE_SAFE_IN_SIGHT if position.unread else opening, {}))
    return Reasoned(patch, reason, [make_step(grid, *each, **fields) for each in told])


def toss_around(analysis: Analysis, patch: int) -> list[int]:
    """List a patch and, if it is a 50/50, the other 50/50 patches that are connected to it through
    shared numbers.
    """
    position, chances = analysis.position, analysis.probabilities.ravel()
    around, found = position.grid.neighbours, [patch]
    for member in found if abs(chances[patch] - 0.5) < _ALIKE else ():
        clues = [clue for clue in around(member) if position.shown[clue] < COVERED]
        even = {p for clue in clues for p in around(clue) if abs(chances[p] - 0.5) < _ALIKE}
        found += sorted(even.difference(found))
    return found


def why_uncertain(analysis: Analysis, patch: int) -> list[Step]:
    """Return steps that give a patch's chance of a mine, then show one layout in which it is mined
    and one in which it is safe.
    """
    position, chance = analysis.position, float(analysis.probabilities.flat[patch])
    grid, roles = position.grid, {"guess": highlight(Sign.GUESS, [patch], percent(chance))}
    steps = [make_step(grid, say.UNCERTAIN, roles, risk=percent(chance, exact=analysis.exact))]
    is_open = np.frombuffer(position.shown, np.uint8) < COVERED
    read = is_open & (np.maximum(*grid.apart(patch, np.arange(grid.area))) < _REACH_OF_AN_EXAMPLE)
    in_sight = (grid.count_neighbours(read.view(np.uint8)) > 0) & ~is_open
    marked = np.frombuffer(position.shown, np.uint8) == MARKED
    stays_marked = marked & (analysis.probabilities.ravel() == 1)
    ways = (
        (SHOWS_MINE, say.ONE_WAY_MINED, "mine", Sign.SUPPOSED_MINE),
        (SHOWS_NOTHING, say.ONE_WAY_SAFE, "safe", Sign.SUPPOSED_SAFE),
    )
    for supposed, template, role, sign in ways:
        shown = position.shown[:patch] + bytes([supposed]) + position.shown[patch + 1 :]
        try:
            layout = np.frombuffer(layout_fitting(replace(position, shown=shown), seed=0), np.uint8)
        except (TooHard, Contradiction):
            break  # An estimate may leave a patch open that is in truth certain.
        ghosts = set(np.flatnonzero(in_sight & (layout == 1) & ~stays_marked).tolist()) - {patch}
        roles = {"ghosts": highlight(Sign.SUPPOSED_MINE, ghosts), role: highlight(sign, [patch])}
        roles["asked"] = highlight(Sign.GROUP, [patch])
        lit = highlight(Sign.SPARE, np.flatnonzero(in_sight | read).tolist())
        steps.append(make_step(grid, template, roles, behind=lit, supposing=True))
    return steps


def _was_searched(guess: Guess) -> bool:
    return not guess.region and guess.wins is not None and guess.rival_wins is not None


def _wins(chance: float) -> str:
    # Translators: A short label on a cell: how often a guess there goes on to win the game.
    return _("wins {chance}", chance=percent(chance))
