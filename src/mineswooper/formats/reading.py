"""Reading any supported file. The content tells the format; the extension only breaks ties."""

import re
from dataclasses import replace
from pathlib import Path

from mineswooper.errors import BadFile, MineswooperError
from mineswooper.files import AnyPath, decode, display_name, read_bytes
from mineswooper.formats import binary_replays, board, mbf, mine, native, rawvf, rows, tatham
from mineswooper.formats.record import Record
from mineswooper.position import has_header

_HEAD = 4000
_MOST_LINES = 2_000_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_UNKNOWN = "it is not a saved game, a replay, a board or a position that Mineswooper can read"


def read_file(path: AnyPath) -> Record:
    data = read_bytes(path)
    try:
        return read(data, Path(path).suffix.lower().removeprefix("."))
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None


def read(data: bytes, extension: str = "") -> Record:
    if not data.strip():
        raise BadFile("it is empty")
    try:
        text = decode(data)
        binary = _CONTROL.search(text[:_HEAD]) and not rawvf.recognises(text)
        record = _read_binary(data, extension) if binary else _read_text(text, extension)
    except MineswooperError as error:
        raise BadFile(str(error)) from None  # An impossible size or patch is the file's fault.
    return replace(record, format="abf") if (record.format, extension) == ("mbf", "abf") else record


def _read_binary(data: bytes, extension: str) -> Record:
    if mbf.recognises(data):
        return mbf.read(data)
    if extension in ("mbf", "abf") and binary_replays.kind_of(data) is None:
        return mbf.read(data)
    kind = binary_replays.kind_of(data) or extension
    if kind not in binary_replays.KINDS:
        raise BadFile(_UNKNOWN)
    return binary_replays.read(data, kind)


def _read_text(text: str, extension: str) -> Record:
    if text.lstrip().startswith("{"):
        game, ms = native.read(text)
        return Record(native.NAME, game, ms=ms)
    if text.count("\n") + text.count("\r") > _MOST_LINES:
        raise BadFile(f"it has over {_MOST_LINES // 2:,} lines")
    head = text[: 100 * _HEAD]
    if board.recognises(head):
        return board.read(text)
    if rawvf.recognises(head):
        return rawvf.read(text)
    if tatham.recognises(head):
        return tatham.read(text)
    if has_header(head):
        return mine.read(text)
    if rows.recognises(head):
        return rows.read(text)
    if board.recognises_brackets(head):
        return board.read_brackets(text)
    if extension != "mine" and mbf.hex_digits(head):
        return mbf.read_hex(text)
    # The extension says what it was meant to be, and so which reader can name the fault.
    readers = {"mine": mine.read, "board": board.read, "rawvf": rawvf.read}
    if extension in readers or re.search(r"^[0-8HF]*H[0-8HF]*\s*$", head, re.MULTILINE):
        return readers.get(extension, mine.read)(text)
    raise BadFile(_UNKNOWN)
