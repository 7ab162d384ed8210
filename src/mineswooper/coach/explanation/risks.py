"""The steps that show how a guess's risk is reckoned, and what its number might prove."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.coach.explanation import sentences as say
from mineswooper.coach.explanation.reckoning import CLOSE, Reckoner, Reckoning, Ways
from mineswooper.coach.explanation.steps import Step, highlight, make_step, mines_text, proved_mines
from mineswooper.errors import Contradiction
from mineswooper.pictures.signs import Sign
from mineswooper.solver.analysis import Analysis, analyze
from mineswooper.support.words import percent

_UNLIKELY = 0.05


def reckoning_steps(analysis: Analysis, patch: int) -> list[Step]:
    """Reckon a patch's risk by the simplest rule that comes close, or say that none does.

    There are no steps where the true risk is not known.
    """
    position, risk = analysis.position, float(analysis.probabilities.flat[patch])
    if not analysis.exact or position.unread:
        return []
    reckoner = Reckoner(analysis, patch)
    found, ways = reckoner.share_of(patch), reckoner.ways_around(patch)
    if abs(found.risk - risk) <= CLOSE:
        return _by_shares(analysis, patch, found)
    if ways and abs(ways.risk_of(patch) - risk) <= CLOSE:
        return _by_ways(position.grid, patch, ways)
    guess = {"guess": highlight(Sign.GUESS, [patch])}
    return [make_step(position.grid, say.MISLEADING, guess, risk=percent(risk))]


def _by_ways(grid: Grid, patch: int, ways: Ways) -> list[Step]:
    clues, count = highlight(Sign.CLUE, ways.clues), len(ways.each)
    roles = {"clues": clues, "group": highlight(Sign.GROUP, ways.patches)}
    guess = {"guess": highlight(Sign.GUESS, [patch])}
    steps = [make_step(grid, say.FEW_WAYS, roles | guess, ways=count)]
    for number, way in enumerate(ways.each, 1):
        ghosts = {"ghosts": highlight(Sign.SUPPOSED_MINE, way)}
        ghosts["asked"] = highlight(Sign.OTHER_GROUP, [patch])
        behind = [*highlight(Sign.SPARE, ways.patches), *clues]
        fields: dict[str, Any] = {"count": len(way), "behind": behind, "number": number}
        steps.append(
            make_step(
                grid,
                say.A_WAY_MINED if patch in way else say.A_WAY_SAFE,
                ghosts,
                supposing=True,
                **fields,
            )
        )
    are_alike = len(ways.each[0]) == len(ways.each[-1])
    if not are_alike:
        steps.append(make_step(grid, say.MINES_ARE_SCARCE, {}, behind=roles["group"]))
    mined = sum(patch in way for way in ways.each)
    fields = {"mined": mined, "ways": count, "reckoned": percent(ways.risk_of(patch))}
    template = say.BY_WAYS if are_alike else say.BY_WEIGHED_WAYS
    return [*steps, make_step(grid, template, guess, **fields)]


def _by_shares(analysis: Analysis, patch: int, found: Reckoning) -> list[Step]:
    position, guess = analysis.position, {"guess": highlight(Sign.GUESS, [patch])}
    grid = position.grid
    fields: dict[str, Any] = {"reckoned": percent(found.risk), "cells": found.cells}
    if (need := found.need) is None:
        return [make_step(grid, say.UNTOUCHED, guess, count=found.mines, **fields)]
    number, share = position.shown[need.clue], percent(found.mines / found.cells)
    had = [each for each in grid.neighbours(need.clue) if analysis.probabilities.flat[each] == 1]
    own = {"clue": highlight(Sign.CLUE, [need.clue])}
    roles = {**own, "group": highlight(Sign.GROUP, need.among), **guess}
    known = proved_mines(had, position.shown)
    template = say.SHARE_OF_THE_REST if had else say.SHARE
    fields |= {"number": number, "share": share, "had": mines_text(len(had))}
    steps = [make_step(grid, template, {"known": known, **roles}, count=need.mines, **fields)]
    if found.is_lowered:
        roles = {
            **own,
            "others": highlight(Sign.OTHER_CLUE, found.claimants),
            "claimed": highlight(Sign.OTHER_GROUP, found.claimed),
        }
        steps.append(make_step(grid, say.CLAIMED, roles | guess, behind=known, **fields))
    return steps


def prospect_steps(analysis: Analysis, patch: int) -> list[Step]:
    """Show the likeliest number on a patch that would prove a neighbour safe, if any."""
    position, chances = analysis.position, np.nan_to_num(analysis.probabilities.ravel())
    grid, likelihoods = position.grid, np.ones(1)
    for each in grid.neighbours(patch):  # As if they were independent, which is enough to rank.
        likelihoods = np.convolve(likelihoods, [1 - chances[each], chances[each]])
    for number in np.argsort(-likelihoods)[: np.count_nonzero(likelihoods > _UNLIKELY)].tolist():
        shown = position.shown[:patch] + bytes([number]) + position.shown[patch + 1 :]
        with suppress(Contradiction):
            safe = np.flatnonzero(analyze(replace(position, shown=shown)).in_sight == 0).tolist()
            if opened := sorted(set(safe).intersection(grid.neighbours(patch))):
                roles = {
                    "opened": highlight(Sign.SUPPOSED_SAFE, opened),
                    "guess": highlight(Sign.SUPPOSED_NUMBER, [patch], str(number)),
                }
                template = say.IF_IT_SHOWS if number else say.IF_A_BLANK
                count = len(opened)
                return [
                    make_step(grid, template, roles, count=count, supposing=True, number=number)
                ]
    return []
