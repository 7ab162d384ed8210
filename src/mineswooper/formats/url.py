"""Reads and writes a board as a URL's query, `?b=SIZE&m=MINES`.

The URL is only parsed, never fetched.
"""

import re
from urllib.parse import unquote

from mineswooper.board.grid import Grid
from mineswooper.board.notation.reader import MORE
from mineswooper.deal.levels import LEVELS
from mineswooper.errors import BadFile
from mineswooper.formats.format import Format
from mineswooper.formats.record import Record, game_on
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.words import quoted

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_PATCHES_A_DIGIT = 5
_PATCHES = {digit: bytes(map(int, f"{value:05b}")) for value, digit in enumerate(_DIGITS)}
_LEVELS = {str(number): Grid(*level[:2]) for number, level in enumerate(LEVELS.values(), 1)}
_PARAMETER = re.compile(r"(?:^|[?&;\s\"'])([bm])=([a-z0-9]*+)", re.IGNORECASE)


def recognises(text: str) -> bool:
    return {name.lower() for name, __ in _PARAMETER.findall(unquote(text))} == {"b", "m"}


def read(text: str) -> Record:
    pairs = [(name.lower(), value.lower()) for name, value in _PARAMETER.findall(unquote(text))]
    values = dict(reversed(pairs))
    digits = values["m"]
    if stray := re.search(f"[^{_DIGITS}]", digits):
        raise BadFile(
            _(
                "the address has {given} in its mines, which take 0-9 and a-v",
                given=quoted(stray[0]),
            )
        )
    grids = _sizes(values["b"])
    fitting = [grid for grid in grids if _digits_for(grid) == len(digits)]
    if len(fitting) > 1:
        raise BadFile(
            _(
                "b={given} could be {one} or {other}; pad the shorter side with 0",
                given=values["b"],
                one=fitting[0],
                other=fitting[1],
            )
        )
    if not fitting:
        raise BadFile(
            ngettext(
                "a {size} board takes {count} digit after m=, but the address has {found}",
                "a {size} board takes {count} digits after m=, but the address has {found}",
                _digits_for(grids[0]),
                size=grids[0],
                found=len(digits),
            )
        )
    layout = b"".join(map(_PATCHES.__getitem__, digits))
    if 1 in layout[fitting[0].area :]:
        raise BadFile(_("the address has mines beyond its last cell"))
    game = game_on(fitting[0], layout[: fitting[0].area])
    return Record("url", game, remark=_(MORE) if len(set(pairs)) > 2 else "")


def write(record: Record) -> bytes:
    """Write the query part of a URL. It names no site, since several accept the same query."""
    game, layout = record.dealt()
    grid, digit_of = game.grid, {patches: digit for digit, patches in _PATCHES.items()}
    length = len(str(max(grid.width, grid.height)))
    levels = (name for name, level in _LEVELS.items() if level == grid)
    size = next(levels, f"{grid.width:0{length}}{grid.height:0{length}}")
    starts = range(0, grid.area, _PATCHES_A_DIGIT)
    groups = (layout[at : at + _PATCHES_A_DIGIT].ljust(_PATCHES_A_DIGIT, b"\0") for at in starts)
    return f"?b={size}&m={''.join(map(digit_of.__getitem__, groups))}\n".encode()


def _sizes(code: str) -> list[Grid]:
    """Return the grids that a URL's `b=` value could mean.

    It is a level's number, or the width and then the height, normally padded to the same number of
    digits.
    """
    if code in _LEVELS:
        return [_LEVELS[code]]
    if not re.fullmatch(r"[0-9]{2,8}", code):
        raise BadFile(_("{given}, after b=, is not a size", given=quoted(code)))
    middles = sorted({len(code) // 2, (len(code) + 1) // 2})
    sides = [(int(code[:middle]), int(code[middle:])) for middle in middles]
    return [Grid(*each) for each in [pair for pair in sides if all(pair)] or sides]


def _digits_for(grid: Grid) -> int:
    return -(-grid.area // _PATCHES_A_DIGIT)


FORMAT = Format("url", N_("A board's address"), write, recognises=recognises, read=read)
