"""Game IDs and saved games of Simon Tatham's Mines."""

import hashlib
import re
from collections.abc import Iterator
from urllib.parse import unquote

import numpy as np

from mineswooper.board.grid import Grid
from mineswooper.board.notation.reader import MORE
from mineswooper.errors import BadFile
from mineswooper.formats.format import Detail, Format
from mineswooper.formats.headers import Headers
from mineswooper.formats.record import Record, game_on, play_untimed
from mineswooper.game.game import Game, Kind
from mineswooper.messages import N_, _
from mineswooper.support.text import numbered_lines
from mineswooper.support.words import quoted

_SIZE = r"(\d{1,9})(?:x(\d{1,9}))?(?:n\d{1,9}|a|[xy]\d{1,9}){0,4}"
_ID = re.compile(
    rf"(?:^|[\s#\"']){_SIZE}(?::(r\d{{1,9}},\S{{0,2000}}+|[mu0-9a-f,]{{3,}}+)|#(\d\w*+))[\"',;]*+$"
)
_DESCRIPTION = re.compile(r"(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]+)")
_MOVE = re.compile(r"([OFC])(\d{1,9}),(\d{1,9})")
_KINDS = {"O": Kind.PROBE, "F": Kind.MARK, "C": Kind.CHORD}
_SMALLEST_AREA = 10


def recognises(text: str) -> bool:
    return _is_saved_game(text) or _first_id(text) is not None


def read(text: str) -> Record:
    if _is_saved_game(text):
        return _read_saved_game(text)
    game = _game_of(text)
    more = sum(_first_id(line) is not None for __, line in numbered_lines(text)[:20]) > 1
    return Record("tatham", _opened(game), remark=_(MORE) if more else "")


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    grid, first = game.grid, game.again().first_patch
    if first is None and game.first_probe and not layout[game.first_probe.patch]:
        first = game.first_probe.patch
    if grid.area < _SMALLEST_AREA:
        raise BadFile(
            _("Tatham's Mines takes no board of under {least} cells", least=_SMALLEST_AREA)
        )
    # His program insists on `a`, for guessing allowed, on a field too thin for his generator.
    size = f"{grid}{'a' if min(grid.width, grid.height) < 3 else ''}"
    start = "" if first is None else "{1},{0},".format(*grid.row_col(first))
    packed = np.packbits(np.frombuffer(layout, np.uint8)).tobytes()
    head, tail = packed[: len(packed) // 2], packed[len(packed) // 2 :]
    head = _xor(head, tail)
    digits = (head + _trimmed(_xor(tail, head), grid)).hex()[: (grid.area + 3) // 4]
    return f"{size}:{start}m{digits}\n".encode()


def _is_saved_game(text: str) -> bool:
    return bool(re.search(r"^\W{0,20}SAVEFILE\s*:", text[:2000], re.IGNORECASE | re.MULTILINE))


def _first_id(text: str) -> re.Match[str] | None:
    lines = (
        spelling.lower()
        for __, line in numbered_lines(text)[:20]
        for spelling in (unquote(line), _as_before_a_spreadsheet(unquote(line)))
    )
    return next((found for line in lines if (found := _ID.search(line)) and _is_id(found)), None)


def _is_id(found: re.Match[str]) -> bool:
    """Whether a match of `_ID` is really a game ID. One whose size is a single number might instead
    be a time of day in a title, or a row of patches.
    """
    is_row = found[4] and not found[2] and "n" not in found[0]
    return (bool(found[2]) or found.start() == 0) and not is_row


def _game_of(text: str) -> Game:
    found = _first_id(text)
    if found is None:
        raise BadFile(_("it holds no game ID, such as 9x9:4,4,mb071..."))
    if found[4] or found[3].startswith("r"):
        raise BadFile(_("this ID holds no mines yet; copy the game ID again after the first click"))
    grid = Grid(int(found[1]), int(found[2] or found[1]))
    parts = _DESCRIPTION.fullmatch(found[3].rstrip(","))
    if parts is None or len(parts[4]) != (grid.area + 3) // 4:
        raise BadFile(
            _(
                "a {size} game ID has {digits} hex digits; this one is damaged",
                size=grid,
                digits=(grid.area + 3) // 4,
            )
        )
    packed = bytes.fromhex(parts[4] + "0" * (len(parts[4]) % 2))
    if parts[3] == "m":
        head, tail = packed[: len(packed) // 2], packed[len(packed) // 2 :]
        tail = _trimmed(_xor(tail, head), grid)
        packed = _xor(head, tail) + tail
    layout = np.unpackbits(np.frombuffer(packed, np.uint8))[: grid.area].tobytes()
    return game_on(grid, layout, grid.patch_at(int(parts[2]), int(parts[1])) if parts[1] else None)


def _read_saved_game(text: str) -> Record:
    entries = list(_entries(text))
    headers = Headers(f"{key}:{value}" for key, value in entries)
    if headers.text("game").lower() != "mines":
        raise BadFile(
            _("it is a saved game of {given}, not of Mines", given=quoted(headers.text("game")))
        )
    game = _game_of(f"{headers.text('cparams') or headers.text('params')}:{headers.text('desc')}")
    states = [(key, value) for key, value in entries if key in ("MOVE", "SOLVE", "RESTART")]
    if len(states) < headers.number("nstates") - 1:
        raise BadFile(_("the saved game is cut short"))
    states = states[: max(headers.number("statepos") - 1, 0)]
    restarts = [index for index, (key, __) in enumerate(states) if key == "RESTART"]
    # A game that he dealt has its first probe among its moves. One from an ID begins open.
    if restarts or not headers.text("privdesc"):
        _opened(game)
    for key, value in states[max(restarts, default=0) :]:
        for kind, col, row in _MOVE.findall(value.upper()) if key == "MOVE" else ():
            play_untimed(game, [(_KINDS[kind], game.grid.patch_at(int(row), int(col)))])
    if game.first_probe is None:
        _opened(game)
    seconds = re.fullmatch(r"\d{1,9}(\.\d*)?", headers.text("time"))
    return Record("tatham", game, ms=round(float(seconds[0]) * 1000) if seconds else 0)


def _opened(game: Game) -> Game:
    first = game.start.first_patch
    return play_untimed(game, [] if first is None else [(Kind.PROBE, first)])


def _entries(text: str) -> Iterator[tuple[str, str]]:
    for number, line in numbered_lines(text):
        if entry := re.fullmatch(r"(\w++)\s*+:(\d{1,9}):(.*)", line):
            if len(entry[3]) < int(entry[2]):
                raise BadFile(_("line {line} is cut short", line=number))
            yield entry[1].upper(), entry[3]


def _xor(data: bytes, key: bytes) -> bytes:
    seeded, stream = hashlib.sha1(key, usedforsecurity=False), bytearray()
    for counter in range(len(data) // 20 + 1):
        block = seeded.copy()
        block.update(str(counter).encode())
        stream += block.digest()
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))


def _trimmed(tail: bytes, grid: Grid) -> bytes:
    """Zero the bits that lie beyond the last patch."""
    return tail[:-1] + bytes([tail[-1] & (0xFF << (-grid.area % 8))])


def _as_before_a_spreadsheet(line: str) -> str:
    return ",".join(cell.strip("\"' ") for cell in re.split(r"[,;\t]", line))


FORMAT = Format(
    "tatham",
    N_("A game ID for Tatham's Mines"),
    write,
    frozenset({Detail.FIRST_PROBE}),
    recognises,
    read,
)
