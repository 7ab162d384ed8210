"""A board as a short code to paste. See `docs/formats.md`."""

import base64
import binascii
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.deal.no_guess import is_dealt_uniformly
from mineswooper.deal.start import Deal, Start
from mineswooper.engine.rules import RULE_SETS, rules_named
from mineswooper.errors import BadField, BadFile, IllegalMove

PREFIX = "MSW"
VERSION = 1

# A code holds an index into these, so they only ever grow at the end.
_RULES, _DEALS = tuple(RULE_SETS), tuple(Deal)
_FROM_SEED, _FROM_LAYOUT = 0, 1


def code_of(start: Start) -> str:
    """Write the seed if that deals the board again in every release, and otherwise the mines."""
    if start.layout is None:
        raise IllegalMove("the mines are dealt at the first probe, so there is no code yet")
    grid, first = start.grid, start.first_patch
    seeded = _seed_suffices(start)
    kind = (_RULES.index(start.rules.name) * 8 + _DEALS.index(start.deal)) * 2
    numbers = [VERSION, kind + (_FROM_SEED if seeded else _FROM_LAYOUT), grid.width, grid.height]
    numbers += [0 if first is None else first + 1, *([start.mines, start.seed or 0] * seeded)]
    data = b"".join(map(_varint, numbers))
    if not seeded:
        data += np.packbits(np.frombuffer(start.layout, np.uint8)).tobytes()
    return f"{PREFIX}-{base64.b32encode(data + _checksum(data)).decode().rstrip('=')}"


def start_of(code: str) -> Start:
    """Read a code, in either case and however it was spaced or wrapped."""
    letters = re.sub(r"[\W_]", "", code).upper().removeprefix(PREFIX)
    try:
        whole = base64.b32decode(letters + "=" * (-len(letters) % 8), map01="I")
    except ValueError:
        whole = b""
    data = whole[:-2]
    if not data or whole[-2:] != _checksum(data):
        raise BadFile("the board code is mistyped or cut short")
    if data[0] > VERSION:
        raise BadFile("the board code is from a newer Mineswooper; update to play it")
    try:
        return _read(iter(data[1:]))
    except (BadField, IndexError) as error:
        raise BadFile(f"the board code is damaged: {error}") from None


def _read(data: Iterator[int]) -> Start:
    kind, width, height, first = [_read_varint(data) for _ in range(4)]
    grid, rules, deal = Grid(width, height), rules_named(_RULES[kind // 16]), _DEALS[kind // 2 % 8]
    if first > grid.area:
        raise BadField("its first probe is off the field")
    first_patch = first - 1 if first else None
    if kind % 2 == _FROM_LAYOUT:
        layout = np.unpackbits(np.frombuffer(bytes(data), np.uint8))[: grid.area].tobytes()
        if len(layout) < grid.area:
            raise BadField("it has too few patches")
        return Start(grid, rules, layout.count(1), Deal(deal), None, layout, first_patch)
    mines, seed = _read_varint(data), _read_varint(data) % 2**64
    start = Start(grid, rules, mines, Deal(deal), seed, first_patch=first_patch)
    return replace(start, layout=start.lay_mines(first_patch))


def _seed_suffices(start: Start) -> bool:
    # A repaired board depends on how repairs are chosen, which a later release may improve.
    repaired = start.deal is Deal.NO_GUESS and not is_dealt_uniformly(start.grid, start.mines)
    return (
        start.seed is not None
        and not repaired
        and start.grade is None
        and start.lay_mines(start.first_patch) == start.layout
    )


def _checksum(data: bytes) -> bytes:
    return binascii.crc_hqx(data, 0xFFFF).to_bytes(2)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _read_varint(data: Iterator[int]) -> int:
    number = 0
    for shift, byte in zip(range(0, 70, 7), data, strict=False):
        number |= (byte & 127) << shift
        if byte < 128:
            return number
    raise BadField("a number in it does not end")
