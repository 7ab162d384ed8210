"""Encodes and decodes the share codes in links: a board, a challenge, a game to review, or a
position.

See `docs/formats.md`.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, islice, pairwise
from typing import NamedTuple
from urllib.parse import unquote

from mineswooper.board.crop import Crop
from mineswooper.board.grid import FORMS, Grid
from mineswooper.board.position import MARKED, Position
from mineswooper.board.sides import SIDES
from mineswooper.deal import codes
from mineswooper.deal.start import Start
from mineswooper.engine.states import Status
from mineswooper.errors import BadField, BadFile, IllegalMove, MineswooperError, TooLarge
from mineswooper.game.game import EVENTS, Game, Kind, Move
from mineswooper.game.pace import Pace, pace_of, safe_patches
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop
from mineswooper.support.share_codes import read_varint, sealed, unsealed, varints

VERSION = 1
_WITH_DOUBTS = 2
"""The version for a position code that has doubts. All other codes are written as version 1."""
_CHALLENGE, _REVIEW, _POSITION = "MSC", "MSR", "MSP"
_CODE = re.compile(r"""(?:^[\s"'<]*+|#)(MS[WCRP])""", re.IGNORECASE)
MOST_LETTERS = 2_000_000  # What a browser takes as an address.
_LONGEST_MS = 2**40
_MOST_TOTALS = 8
_MOST_REPEATED = 500_000

# A code holds an index into these, so they only ever grow at the end.
_KINDS, _KIND_LIMIT = tuple(Kind), 16
_ASSISTED, _DEALT_AT_FIRST_PROBE = 1, 2


class Linked(NamedTuple):
    game: Game | None = None
    crop: Crop | None = None
    ghost: Pace | None = None


def board_code(game: Game) -> str:
    return codes.code_of(game.again())


def challenge_code(game: Game) -> str:
    pace = pace_of(_finished(game))
    steps = pairwise(((0, 0), *pace.points))
    gains = [now - before for step in steps for before, now in zip(*step, strict=True)]
    return _with_board(_CHALLENGE, game, [pace.assisted, len(pace.points), *gains])


def review_code(game: Game) -> str:
    start = _finished(game).start
    flags = _ASSISTED * game.assisted + _DEALT_AT_FIRST_PROBE * (start.first_probe != "any")
    numbers, before = [flags, len(game.log)], 0
    for move in game.log:
        kind = _KINDS.index(move.kind) * 2 + bool(move.redrawn)
        numbers += [move.ms - before, max(move.patch, 0) * 2 * _KIND_LIMIT + kind]
        numbers += [len(move.redrawn), *move.redrawn] if move.redrawn else []
        before = move.ms
    return _with_board(_REVIEW, game, numbers)


def position_code(crop: Crop) -> str:
    position, grid = crop.visible, crop.visible.grid
    total = 0 if position.mines is None else position.mines + 1
    sides_and_form = _as_bits(crop.cut) + (FORMS.index(grid.form) << len(SIDES))
    head = [VERSION, grid.width, grid.height, total, sides_and_form]
    if crop.unsure or crop.doubtful or crop.totals:
        doubtful = [grid.patch_at(*place) for place in crop.doubtful]
        head[0] = _WITH_DOUBTS
        head += [_as_bits(crop.unsure), len(doubtful), *doubtful, len(crop.totals), *crop.totals]
    return sealed(_POSITION, varints(head) + zlib.compress(position.shown, 9, -zlib.MAX_WBITS))


def _as_bits(sides: tuple[str, ...]) -> int:
    return sum(1 << SIDES.index(side) for side in sides)


def _as_sides(bits: int) -> tuple[str, ...]:
    return tuple(side for index, side in enumerate(SIDES) if bits >> index & 1)


def is_link(text: str) -> bool:
    """Whether a text is a share code, or a URL with one after its `#`."""
    found = _CODE.search(text[:1000])
    return found is not None and (found[0][0] != "#" or bool(re.match(r"\s*\S*#", text[:1000])))


def read(text: str) -> Linked:
    found = _CODE.search(text[:1000])
    prefix, code = (found[1].upper(), text[found.start(1) :]) if found else (codes.PREFIX, text)
    if len(code) > MOST_LETTERS:
        raise BadFile(_("a code has at most {most:,} letters", most=MOST_LETTERS))
    if prefix == codes.PREFIX:
        return Linked(Game(codes.start_of(unquote(code))))
    data = unsealed(unquote(code), prefix, _WITH_DOUBTS if prefix == _POSITION else VERSION)
    try:
        return _READERS[prefix](iter(data))
    except TooLarge:
        raise
    except (MineswooperError, IndexError, zlib.error) as error:
        raise BadFile(_("the code is damaged: {cause}", cause=error)) from None


def _finished(game: Game) -> Game:
    if game.start.invented:
        raise IllegalMove(
            _("its mines were made up to fit a position, so share the position instead")
        )
    if game.status is Status.PLAYING:
        raise IllegalMove(_("finish this game first, and then you can send it"))
    return game


def _with_board(prefix: str, game: Game, numbers: list[int]) -> str:
    board = codes.board_bytes(game.again())
    code = sealed(prefix, varints([VERSION, len(board)]) + board + varints(numbers))
    if len(code) > MOST_LETTERS:
        raise IllegalMove(_("this game is too long for a code; save it as a file"))
    return code


def _read_board(data: Iterator[int]) -> Start:
    next(data)  # The code's version.
    return codes.read_board(bytes(islice(data, min(read_varint(data), MOST_LETTERS))))


def _read_challenge(data: Iterator[int]) -> Linked:
    game, assisted = Game(_read_board(data)), bool(read_varint(data))
    gains = [read_varint(data) for __ in range(2 * read_varint(data))]
    points = tuple(zip(accumulate(gains[::2]), accumulate(gains[1::2]), strict=True))
    if not points or points[-1][0] > _LONGEST_MS or points[-1][1] > safe_patches(game):
        raise BadField(_("its pace does not fit its board"))
    return Linked(game, ghost=Pace(points, assisted))


def _read_review(data: Iterator[int]) -> Linked:
    start, flags = _read_board(data), read_varint(data)
    if flags & _DEALT_AT_FIRST_PROBE:
        start = replace(start, first_patch=None, seed=start.seed or 0)
    game, ms, changed = Game(start), 0, 0
    for _index in range(read_varint(data)):
        check_stop()
        ms += read_varint(data)
        patch, low = divmod(read_varint(data), 2 * _KIND_LIMIT)
        kind, count = _KINDS[low // 2], read_varint(data) if low % 2 else 0
        redrawn = tuple(read_varint(data) for __ in range(count))
        if max(patch, *redrawn, 0) >= game.grid.area or ms > _LONGEST_MS:
            raise BadField(_("a move in it cannot be"))
        changed += len(game.play(Move(ms, kind, patch if kind in EVENTS else -1, redrawn)).patches)
        if changed > game.grid.area + _MOST_REPEATED:
            raise TooLarge(
                _("a review's code may undo and redo at most {most:,} cells", most=_MOST_REPEATED)
            )
    if game.status is Status.PLAYING:
        raise BadField(_("its game does not end"))
    game.assisted |= bool(flags & _ASSISTED)
    return Linked(game)


def _read_position(data: Iterator[int]) -> Linked:
    version, width, height, total, cut = (read_varint(data) for __ in range(5))
    grid = Grid(width, height).in_form(FORMS[cut >> len(SIDES)])
    unsure, doubtful, totals = 0, list[int](), list[int]()
    if version == _WITH_DOUBTS:
        unsure = read_varint(data) & cut
        doubtful = [read_varint(data) for _index in range(read_varint(data))]
        totals = [read_varint(data) for __ in range(min(read_varint(data), _MOST_TOTALS))]
    shown = zlib.decompressobj(-zlib.MAX_WBITS).decompress(bytes(data), grid.area + 1)
    if max(shown, default=0) > MARKED or total > grid.area + 1:
        raise BadField(_("its cells or its total cannot be"))
    position = Position(grid, shown, total - 1 if total else None)
    places = tuple(map(grid.row_col, dict.fromkeys(doubtful)))
    return Linked(crop=Crop(position, _as_sides(cut), _as_sides(unsure), places, tuple(totals)))


_READERS: dict[str, Callable[[Iterator[int]], Linked]] = {
    _CHALLENGE: _read_challenge,
    _REVIEW: _read_review,
    _POSITION: _read_position,
}
