"""Reads and writes ms_toollib's `.board` text format, version 0.1."""

import re

from mineswooper.board.crop import Crop
from mineswooper.board.grid import Grid
from mineswooper.board.position import Position
from mineswooper.engine.states import MINE
from mineswooper.errors import BadFile
from mineswooper.formats.format import SEEN, Format
from mineswooper.formats.headers import Headers
from mineswooper.formats.record import Record, game_on, game_showing
from mineswooper.game.game import Game
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.text import numbered_lines, squeeze
from mineswooper.support.words import quoted

_SIGNATURE = re.compile(r"#\s*MINESWEEPER-BOARD(?:\s+v(\d{1,9})\.)?", re.IGNORECASE)
_EMOJI = {"\u2b1c": "U", "\U0001f6a9": "F", "\u2753": "?", "\U0001f4a5": "X", "\U0001f4a3": "*"}
_FROM_EMOJI = str.maketrans({**_EMOJI, "\u274c": "#", "\ufe0f": "", "\u20e3": ""})
_SIGNS = {"[real]": "012345678*", "[view]": "012345678UF?X@#*"}
_VIEW_TO_POSITION = str.maketrans("U?X@*#", "HHHHHF")


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.search(text[:2000]))


def read(text: str) -> Record:
    signature = _SIGNATURE.search(text[:2000])
    if signature and int(signature[1] or 0) > 0:
        raise BadFile(_("only version 0 of the .board format is supported"))
    lines = numbered_lines(text)
    headers = Headers(line for __, line in lines)
    grid, mines = Grid(headers.number("columns"), headers.number("rows")), headers.number("mines")
    real, seen = (_section(lines, name, grid) for name in _SIGNS)
    if not (real or seen):
        raise BadFile(_("it has neither a [real] nor a [view] section"))
    return _record(grid, mines, real, seen)


def _record(grid: Grid, mines: int, real: str, seen: str) -> Record:
    if mines > grid.area or (real and real.count("*") != mines):
        raise BadFile(
            ngettext(
                "its header says {count} mine, which its board does not have",
                "its header says {count} mines, which its board does not have",
                mines,
            )
        )
    view = Position.from_letters(grid, seen.translate(_VIEW_TO_POSITION), mines) if seen else None
    layout = bytes(sign == "*" for sign in real) or bytes(sign in "FX@*" for sign in seen)
    if view is None:
        return Record("board", game_on(grid, layout))
    game = game_showing(view, layout) if layout.count(1) == mines < grid.area else None
    if real and game is None:
        raise BadFile(_("its [view] does not fit its [real] board"))
    return Record("board", game, Crop(view))


def write(record: Record) -> bytes:
    position, game = record.position, record.game
    grid, mines = position.grid, record.mines
    if mines is None:
        raise BadFile(_("a .board needs the mine total; give it with --mines"))
    lines = ["# MINESWEEPER-BOARD v0.1", "# Render: ascii", ""]
    lines += [f"rows: {grid.height}", f"columns: {grid.width}", f"mines: {mines}"]
    lines += ["game_mode: classic"]
    if game is not None and record.layout is not None:
        lines += ["", "[real]", *grid.split_rows(_contents(game))]
    lines += ["", "[view]", *str(position).replace("H", "U").split()[1:], ""]
    return "\n".join(lines).encode()


def _contents(game: Game) -> str:
    numbers = map(game.matrix.content, range(game.grid.area))
    return "".join("*" if number == MINE else str(number) for number in numbers)


def _section(lines: list[tuple[int, str]], name: str, grid: Grid) -> str:
    """Return the rows of the `[real]` or `[view]` section as one string, or an empty string if
    there is no such section.

    Rows are recognised by their width and symbols, since `#` is both a wrong mark and the start of
    a comment.
    """
    start = next((i for i, (__, line) in enumerate(lines) if line.lower() == name), None)
    if start is None:
        return ""
    rows: list[str] = []
    for number, line in lines[start + 1 :]:
        row = squeeze(line.translate(_FROM_EMOJI))
        if len(row) == grid.width and set(row) <= set(_SIGNS[name]):
            rows.append(row)
            if len(rows) == grid.height:
                return "".join(rows)
        elif not re.match(r"#\s*+[^\W\d]{2}.*[a-z]", line):
            raise BadFile(
                _(
                    "line {line}: {given} is not a row of {width} cells",
                    line=number,
                    given=quoted(line),
                    width=grid.width,
                )
            )
    raise BadFile(_("its {name} section is cut short", name=name))


FORMAT = Format("board", N_("A Metasweeper board"), write, SEEN, recognises, read)
