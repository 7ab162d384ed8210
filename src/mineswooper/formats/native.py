"""Reads and writes Mineswooper's own saved games: JSON that holds the game's `Start` and its log of
moves. See `docs/formats.md`.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, TypeVar

from mineswooper.board.grid import Grid
from mineswooper.board.layouts import layout_from_rows, layout_rows
from mineswooper.deal.chance import SEED_LIMIT
from mineswooper.deal.grades import grade_named
from mineswooper.deal.ranges import bbbv_range
from mineswooper.deal.start import Deal, Start
from mineswooper.engine.rules import rules_named
from mineswooper.errors import BadFile, CannotWrite, MineswooperError, NewerFormat, TooLarge
from mineswooper.game.game import EVENTS, Game, Kind, Move
from mineswooper.game.trace import Trace
from mineswooper.messages import _
from mineswooper.support.cancellation import check_stop
from mineswooper.support.files import MAX_FILE_BYTES
from mineswooper.support.safe_json import check_nesting
from mineswooper.support.text import decode
from mineswooper.support.words import quoted

NAME = "mineswooper"
VERSION = 3
"""A game is written as version 2 unless it needs `given`."""

MOST_BYTES = 512 * 2**20
_LONG_TEXT = 2**20
_LONGEST_MS = 2**53

_KINDS = frozenset(Kind)
_KEYS = {
    *("format", "version", "rules", "deal", "width", "height", "shape", "wrap", "mines", "seed"),
    *("start", "retried", "study", "given", "grade", "bbbv", "assisted", "player", "played", "ms"),
    *("layout", "moves", "pointer"),
}
"""Any other key is refused. If it were a misspelt one, another game would open in silence."""
T = TypeVar("T")


def write(game: Game, ms: int) -> bytes:
    """Write a game whose clock reads `ms`, with a line for each row and each move."""
    lines = [f" {json.dumps(key)}: {_spread(value)}" for key, value in document(game, ms).items()]
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > MOST_BYTES:
        raise CannotWrite(
            _("this game is too long to save: the limit is {limit} MB", limit=MOST_BYTES >> 20)
        )
    return data


def limit_for(start: bytes) -> int:
    """Return the most bytes allowed for a file that begins with `start`.

    A saved game has a higher limit than other files, since a long game on the largest field needs
    it.
    """
    return MOST_BYTES if f'"{NAME}"' in decode(start) else MAX_FILE_BYTES


def read(text: str) -> tuple[Game, int]:
    """Return the game, replayed to where it was saved, and its clock."""
    return restore(parse(text)[0])


def parse(text: str) -> tuple[object, str]:
    """Return the first JSON value of a text, or None, and what follows it."""
    text = text.strip()
    # A call into Python lets other threads run, so that a long game does not freeze the window.
    decoder = json.JSONDecoder(parse_int=_patient_int if len(text) > _LONG_TEXT else None)
    try:
        check_nesting(text)
        value, end = decoder.raw_decode(text)
    except (ValueError, RecursionError):
        if f'"{NAME}"' in text[:200]:
            raise BadFile(_("the saved game is cut short or damaged")) from None
        return None, ""
    return value, text[end:]


def _patient_int(digits: str) -> int:
    check_stop()
    return int(digits)


def document(game: Game, ms: int, *, with_moves: bool = True) -> dict[str, Any]:
    start, grid = game.start, game.grid
    study = {"total_known": start.total_known, "setup_moves": start.setup_moves}
    given = {"given": start.setup_moves} if start.setup_moves and not start.invented else {}
    return {
        "format": NAME,
        "version": VERSION if given else 2,
        "rules": start.rules.name,
        "deal": start.deal,
        "width": grid.width,
        "height": grid.height,
        **grid.form_as_keys,
        "mines": start.mines,
        "seed": start.seed,
        "start": None if start.first_patch is None else grid.row_col(start.first_patch),
        "retried": start.retried,
        **({"study": study} if start.invented else {}),
        **given,
        **({"grade": start.grade} if start.grade else {}),
        **({"bbbv": list(start.bbbv)} if start.bbbv else {}),
        "assisted": game.assisted,
        "player": game.player,
        "played": game.played and game.played.isoformat(),
        "ms": ms,
        "layout": None if start.layout is None else layout_rows(grid, start.layout),
        "moves": [move_entry(grid, move) for move in game.log if with_moves],
        **({"pointer": _pointer(game.trace)} if game.trace else {}),
    }


def _pointer(trace: Trace) -> dict[str, object]:
    from mineswooper.formats.packed_trace import packed

    return {"pixels": trace.pixels, "events": packed(trace)}


def move_entry(grid: Grid, move: Move) -> list[object]:
    where = grid.row_col(move.patch) if move.kind in EVENTS else ()
    redrawn = [list(map(grid.row_col, move.redrawn))] if move.redrawn else []
    return [move.ms, move.kind, *where, *redrawn]


def restore(saved: object, later_moves: Iterable[object] = ()) -> tuple[Game, int]:
    """Rebuild a game from a saved game's parsed JSON, playing its moves and then `later_moves`.

    Return the game and its clock in milliseconds.
    """
    if not isinstance(saved, dict) or saved.get("format") != NAME:
        raise BadFile(_("this is not a Mineswooper saved game"))
    version = saved.get("version")
    if isinstance(version, int) and version > VERSION:
        raise NewerFormat(
            _(
                "the game was saved by a newer Mineswooper (format {given}); update to open it",
                given=quoted(version),
            )
        )
    try:
        if version not in range(1, VERSION + 1):
            raise BadFile(_("there is no format version {given}", given=quoted(version)))
        if unknown := sorted(saved.keys() - _KEYS):
            raise BadFile(
                _("it has the key {given}, which no saved game has", given=quoted(unknown[0]))
            )
        game = Game(_read_start(saved))
        _read_origin(game, saved)
        _replay(game, [*_entry(saved, "moves", list), *later_moves])
        return game, max(_time(saved.get("ms")), game.log[-1].ms if game.log else 0)
    except TooLarge as error:
        raise BadFile(str(error)) from None
    except MineswooperError as error:
        raise BadFile(_("the saved game is damaged: {cause}", cause=error)) from None


def _spread(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
    return json.dumps(value)


def _entry(saved: dict[str, object], key: str, kind: type[T]) -> T:
    value = saved.get(key)
    if type(value) is not kind:
        raise BadFile(_("'{key}' is missing or has the wrong type", key=key))
    return value


def _read_start(saved: dict[str, Any]) -> Start:
    form = {"shape": "square", "wrap": False} | saved
    shape, wrap = _entry(form, "shape", str), _entry(form, "wrap", bool)
    grid = Grid(_entry(saved, "width", int), _entry(saved, "height", int), shape, wrap)
    start = Start(
        grid,
        rules_named(_entry(saved, "rules", str)),
        _entry(saved, "mines", int),
        Deal.named(_entry(saved, "deal", str)),
        seed=None if saved.get("seed") is None else _entry(saved, "seed", int) % SEED_LIMIT,
        first_patch=None if saved.get("start") is None else _patch(grid, saved["start"]),
        retried=_entry(saved, "retried", bool),
    )
    if "grade" in saved:
        start = replace(start, grade=grade_named(_entry(saved, "grade", str)))
    if "bbbv" in saved:
        start = replace(start, bbbv=bbbv_range(_entry(saved, "bbbv", list)))
    if "study" in saved:
        study = _entry(saved, "study", dict)
        known, setup = _entry(study, "total_known", bool), _entry(study, "setup_moves", int)
        start = replace(start, invented=True, total_known=known, setup_moves=max(setup, 0))
    if "given" in saved:
        start = replace(start, setup_moves=max(_entry(saved, "given", int), 0))
    if saved.get("layout") is None:
        if start.seed is None:
            raise BadFile(_("it has neither a layout nor a seed"))
        return start
    layout_grid, layout = layout_from_rows(_entry(saved, "layout", list), shape, wrap)
    if layout_grid != grid or layout.count(1) != start.mines:
        raise BadFile(_("the layout does not match the size and the mine count"))
    return replace(start, layout=layout)


def _read_origin(game: Game, saved: dict[str, Any]) -> None:
    game.assisted |= saved.get("assisted") is True
    game.player = _entry(saved, "player", str) if "player" in saved else ""
    if "pointer" in saved:
        from mineswooper.formats.packed_trace import unpacked

        pointer = _entry(saved, "pointer", dict)
        game.trace = unpacked(_entry(pointer, "pixels", int), _entry(pointer, "events", str))
    if saved.get("played") is not None:
        try:
            game.played = datetime.fromisoformat(_entry(saved, "played", str)).astimezone(UTC)
        except (ValueError, OverflowError):
            raise BadFile(_("{given} is not a date", given=quoted(saved["played"]))) from None


def _replay(game: Game, entries: list[object]) -> None:
    dealt = game.layout is not None
    for number, entry in enumerate(entries, 1):
        check_stop()
        try:
            move = _read_move(game.grid, entry)
            if game.log and move.ms < game.log[-1].ms:
                raise BadFile(_("its time is before that of the move before"))
            if not dealt and game.would_deal(move):
                raise BadFile(_("it opens a cell, but there is no layout"))
            game.play(move)
        except MineswooperError as error:
            raise BadFile(_("move {number}: {cause}", number=number, cause=error)) from None


def _read_move(grid: Grid, entry: object) -> Move:
    match entry:
        case [ms, "probe" | "chord" as name, row, col, list(redrawn)]:
            flipped = tuple(_patch(grid, where) for where in redrawn)
            return Move(_time(ms), Kind(name), _patch(grid, [row, col]), flipped)
        case [ms, str(name), *where] if name in _KINDS:
            kind = Kind(name)
            return Move(_time(ms), kind, _patch(grid, where) if kind in EVENTS else -1)
    raise BadFile(_("{given} is not a move", given=quoted(entry)))


def _patch(grid: Grid, where: object) -> int:
    match where:
        case [int(row), int(col)]:
            return grid.patch_at(row, col)
    raise BadFile(_("{given} is not a row and a column", given=quoted(where)))


def _time(ms: object) -> int:
    if type(ms) is not int or not 0 <= ms < _LONGEST_MS:
        raise BadFile(_("{given} is not a time in milliseconds", given=quoted(ms)))
    return ms
