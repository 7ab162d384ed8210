"""Explains why a guess is the best one, and why a patch is neither certainly safe nor certainly a
mine.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mineswooper.board.position import COVERED, MARKED
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.risks import prospect_steps, reckoning_steps
from mineswooper.coach.explanation.steps import Roles, Step, fit_one_view, highlight, make_step
from mineswooper.deal.consistent_layout import layout_fitting
from mineswooper.errors import Contradiction, TooHard
from mineswooper.messages import _
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.solver.analysis import Analysis
from mineswooper.solver.best_move import Guess, reasoned_guess
from mineswooper.solver.kernel import SHOWS_MINE, SHOWS_NOTHING
from mineswooper.support.words import percent

_ALIKE = 1e-9
_REACH_OF_AN_EXAMPLE, _REACH_OF_ITS_MINES = 3, 50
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
    if position.nothing_is_open:
        return Reasoned(guess.patch, "safest", [_first_step(analysis, guess.patch)])
    reason, steps = _Grounds(analysis, guess, safest, played).told()
    tangled = not analysis.exact and position.mines is not None
    opening = say.MAY_HAVE_TO_GUESS if tangled else say.MUST_GUESS
    first = make_step(position.grid, say.NONE_SAFE_IN_SIGHT if position.unread else opening, {})
    return Reasoned(guess.patch, reason, [first, *steps])


def _first_step(analysis: Analysis, patch: int) -> Step:
    grid, promised = analysis.position.grid, analysis.position.first_probe != "any"
    if not promised:
        roles = {"guess": highlight(Sign.GUESS, [patch], percent(analysis.in_sight[patch]))}
        return make_step(grid, say.FIRST_ALL_ALIKE if grid.wrap else say.FIRST_RISKED, roles)
    in_a_corner = len(grid.neighbours(patch)) <= _AROUND_A_CORNER
    template = say.FIRST_IN_A_CORNER if in_a_corner else say.FIRST_PROMISED
    target = {"target": highlight(Sign.TARGET, [patch])}
    return make_step(grid, say.FIRST_ANYWHERE if grid.wrap else template, target)


class _Grounds:
    """Tells why a guess is the best. It comes first, so that a player can stop early."""

    def __init__(self, analysis: Analysis, guess: Guess, safest: int, played: int | None) -> None:
        self._analysis, self._guess, self._safest, self._played = analysis, guess, safest, played
        self._grid, self._chances = analysis.position.grid, analysis.in_sight
        self._rival = safest if played is None else played
        self._risk = float(self._chances[guess.patch])
        self._own = {"guess": highlight(Sign.GUESS, [guess.patch], percent(self._risk))}
        self._is_safest = self._risk <= self._chances[safest] + _ALIKE

    def told(self) -> tuple[str, list[Step]]:
        guess, analysis, risk = self._guess, self._analysis, percent(self._risk)
        if guess.is_toss:
            return "coin-toss", self._toss()
        if guess.region and not self._is_safest:
            region = {"group": highlight(Sign.GROUP, guess.region)}
            walled = self._step(say.WALLED_OFF, region)
            return "endgame", [walled, self._step(say.CLEARS_REGION, region | self._own)]
        if _was_searched(guess) and (self._played is not None or not self._is_safest):
            return "endgame", self._searched()
        steps = reckoning_steps(analysis, guess.patch)
        if len(self._grid.neighbours(guess.patch)) <= _AROUND_A_CORNER and self._is_untouched:
            steps.append(self._step(say.CORNER, self._own))
        is_as_played = risk == percent(self._chances[self._rival])
        if self._is_safest and (self._played in (None, guess.patch) or not is_as_played):
            return "safest", [self._step(say.SAFEST, self._own), *steps]
        steps[:0] = prospect_steps(analysis, guess.patch)
        if risk == percent(self._chances[self._safest]):
            return "progress", [self._step(say.PROGRESS_ALIKE, self._own), *steps]
        elsewhere, rival = self._pointing_at(self._safest)
        return "progress", [self._step(say.PROGRESS, self._own | rival), *elsewhere, *steps]

    @property
    def _is_untouched(self) -> bool:
        return bool((self._chances[self._grid.neighbours(self._guess.patch)] < 1).all())

    def _toss(self) -> list[Step]:
        patches = toss_around(self._analysis, self._guess.patch)
        tossed = {"group": highlight(Sign.GROUP, patches)}
        told = [(say.TOSS, tossed), (say.TOSS_NOW, tossed | self._own)]
        if len(patches) == 1:
            told = [(say.WITHIN_A_TOSS, self._own), (say.WITHIN_A_TOSS_NOW, self._own)]
        if not self._is_safest:
            told.insert(1, (say.TOSS_BEFORE_THE_SAFEST, self._as_rival(self._safest)))
        return [self._step(*each) for each in told]

    def _searched(self) -> list[Step]:
        guess, is_played = self._guess, self._played is not None
        wins, rival_wins = guess.wins or 0, guess.rival_wins or 0
        steps, rival = self._pointing_at(self._rival)
        if self._risk > self._chances[self._rival] + _ALIKE and wins > rival_wins:
            riskier = say.RISKIER_THAN_PLAYED if is_played else say.RISKIER_THAN_SAFEST
            steps.insert(0, self._step(riskier, self._own | rival))
        winning = {
            "guess": highlight(Sign.GUESS, [guess.patch], _wins(wins)),
            "rival": [each._replace(label=_wins(rival_wins)) for each in rival["rival"]],
        }
        return [*steps, self._step(say.BEATS_PLAYED if is_played else say.BEATS_SAFEST, winning)]

    def _pointing_at(self, rival: int) -> tuple[list[Step], Roles]:
        """Return the role by which later steps point at a rival. One that is too far from the guess
        to be seen with it gets a step of its own instead.
        """
        if fit_one_view(self._grid, [rival, self._guess.patch]):
            return [], self._as_rival(rival)
        template = say.PLAYED_IS_HERE if rival == self._played else say.SAFEST_IS_HERE
        return [self._step(template, self._as_rival(rival))], {"rival": []}

    def _as_rival(self, patch: int) -> Roles:
        return {"rival": highlight(Sign.OTHER_GROUP, [patch], percent(self._chances[patch]))}

    def _step(self, template: say.Template, roles: Roles) -> Step:
        exact = self._analysis.exact
        return make_step(
            self._grid,
            template,
            roles,
            risk=percent(self._risk, exact=exact),
            least=percent(self._chances[self._safest], exact=exact),
            played=percent(self._chances[self._rival], exact=exact),
            wins=percent(self._guess.wins or 0),
            rival_wins=percent(self._guess.rival_wins or 0),
        )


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
    distances = np.maximum(*grid.apart(patch, np.arange(grid.area)))
    read = is_open & (distances < _REACH_OF_AN_EXAMPLE)
    # Every number that can be seen must look right, and not only those that are lit.
    in_sight, drawn = (
        (grid.count_neighbours(numbers.view(np.uint8)) > 0) & ~is_open
        for numbers in (read, is_open & (distances < _REACH_OF_ITS_MINES))
    )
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
        mined = (layout == 1) & ~stays_marked & (distances > 0)
        roles = {"ghosts": _over(Sign.SUPPOSED_MINE, in_sight & mined)}
        roles |= {role: highlight(sign, [patch]), "asked": highlight(Sign.GROUP, [patch])}
        behind = [
            *_over(Sign.SPARE, in_sight | read),
            *_over(Sign.FOUND, drawn & ~in_sight & mined),
            *_over(Sign.SUPPOSED_SAFE, drawn & marked & (layout == 0)),
        ]
        steps.append(make_step(grid, template, roles, behind=behind, supposing=True))
    return steps


def _over(sign: Sign, plane: NDArray[np.bool_]) -> list[Highlight]:
    return highlight(sign, np.flatnonzero(plane).tolist())


def _was_searched(guess: Guess) -> bool:
    return not guess.region and guess.wins is not None and guess.rival_wins is not None


def _wins(chance: float) -> str:
    # Translators: A short label on a cell: how often a guess there goes on to win the game.
    return _("wins {chance}", chance=percent(chance))
