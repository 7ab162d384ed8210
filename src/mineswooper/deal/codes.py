"""Encodes a board as a short share code, and decodes it. See `docs/formats.md`."""

from dataclasses import replace
from typing import Any

import numpy as np

from mineswooper.board.grid import FORMS, Grid
from mineswooper.deal.no_guess import is_dealt_uniformly
from mineswooper.deal.start import Deal, Start
from mineswooper.engine.rules import RULE_SETS, rules_named
from mineswooper.errors import BadField, BadFile, IllegalMove, TooLarge
from mineswooper.messages import _
from mineswooper.support.share_codes import read_varint, sealed, unsealed, varints

PREFIX = "MSW"
VERSION = 2
"""The classic field is still written as version 1, so its codes stay as they were."""

# A code holds an index into these, so they only ever grow at the end.
_RULES, _DEALS = tuple(RULE_SETS), tuple(Deal)
_FROM_SEED, _FROM_LAYOUT = 0, 1
_NOT_GIVEN = (None, False, "classic", "random", "square")


def code_of(start: Start) -> str:
    return sealed(PREFIX, board_bytes(start))


def start_of(code: str) -> Start:
    data = unsealed(code, PREFIX, VERSION)
    try:
        return read_board(data)
    except TooLarge:
        raise
    except (BadField, IndexError) as error:
        raise BadFile(_("the code is damaged: {cause}", cause=error)) from None


def start_given(code: str | None, *field: Any, **more: Any) -> Start:
    """Return the `Start` that a share code holds, or with no code, `Start.new` of the other
    arguments. Giving both raises `BadField`.
    """
    if code is None:
        return Start.new(*field, **more)
    if any(each not in _NOT_GIVEN for each in (*field, *more.values())):
        raise BadField("a code has its own board, so no other option of a board goes with it")
    if not isinstance(code, str):
        raise BadField(f"a code is text, such as board.code, not {type(code).__name__}")
    return start_of(code.rpartition("#")[2])


def board_bytes(start: Start) -> bytes:
    """Encode a dealt board as the bytes of a share code.

    They hold the seed if every release deals the same board from it, and otherwise the mines.
    """
    if start.layout is None:
        raise IllegalMove(_("the mines are dealt at the first move, so there is no code yet"))
    grid, first = start.grid, start.first_patch
    seeded = _seed_suffices(start)
    kind = (_RULES.index(start.rules.name) * 8 + _DEALS.index(start.deal)) * 2
    numbers = [VERSION, FORMS.index(grid.form)] if grid.form else [1]
    numbers += [kind + (_FROM_SEED if seeded else _FROM_LAYOUT), grid.width, grid.height]
    numbers += [
        0 if first is None else first + 1,
        *([start.mines, start.seed or 0] if seeded else []),
    ]
    data = varints(numbers)
    if not seeded:
        data += np.packbits(np.frombuffer(start.layout, np.uint8)).tobytes()
    return data


def read_board(written: bytes) -> Start:
    data = iter(written[1:])
    form = FORMS[read_varint(data)] if written[0] > 1 else ""
    kind, width, height, first = [read_varint(data) for __ in range(4)]
    grid = Grid(width, height).in_form(form)
    rules, deal = rules_named(_RULES[kind // 16]), _DEALS[kind // 2 % 8]
    if first > grid.area:
        raise BadField(_("its first move is off the board"))
    first_patch = first - 1 if first else None
    if kind % 2 == _FROM_LAYOUT:
        layout = np.unpackbits(np.frombuffer(bytes(data), np.uint8))[: grid.area].tobytes()
        if len(layout) < grid.area:
            raise BadField(_("it has too few cells"))
        return Start(grid, rules, layout.count(1), Deal(deal), None, layout, first_patch)
    mines, seed = read_varint(data), read_varint(data) % 2**64
    start = Start(grid, rules, mines, Deal(deal), seed, first_patch=first_patch)
    return replace(start, layout=start.lay_mines(first_patch))


def _seed_suffices(start: Start) -> bool:
    # A repaired board depends on how repairs are chosen, which a later release may improve.
    repaired = start.deal is Deal.NO_GUESS and not is_dealt_uniformly(start.grid, start.mines)
    return (
        start.seed is not None
        and not repaired
        and start.grade is None
        and start.bbbv is None
        and start.lay_mines(start.first_patch) == start.layout
    )
