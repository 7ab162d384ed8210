"""Reading any supported file. The content tells the format; the extension only breaks ties."""

import re
from contextlib import nullcontext
from dataclasses import replace

from mineswooper.board.notation.grid_lines import NoGrid
from mineswooper.board.notation.reader import A_FORM_THAT_WORKS
from mineswooper.errors import BadFile, MineswooperError
from mineswooper.formats import binary_replays, mbf, native, rawvf, typed
from mineswooper.formats.catalogue import FORMATS
from mineswooper.formats.record import Record
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.collector import not_collecting
from mineswooper.support.files import AnyPath, display_name, extension_of, read_bytes
from mineswooper.support.picture_files import is_picture, limit_for
from mineswooper.support.text import UNREADABLE, checked_encoding, decode

_HEAD = 4000
_LONG_FILE = 2**21
_MOST_LINES = 2_000_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_JSON = re.compile(r'\s*+\{\s*+(?:"|$)')
_UNKNOWN = N_("it is not a saved game, a replay, a board or a position that Mineswooper can read")


class IsPicture(BadFile):
    def __init__(self, name: str, data: bytes) -> None:
        super().__init__(
            _("{name} is a picture; use 'mineswooper read' or 'analyze' on it", name=name)
        )
        self.data = data


def read_file(
    path: AnyPath, mines: int | None = None, *, with_slips: bool = False, encoding: str = "utf-8"
) -> Record:
    """Read a file of any supported format into a `Record`.

    `mines` gives a position's total. `with_slips` accepts a position whose numbers contradict each
    other, for an editor.
    """
    encoding = checked_encoding(encoding)
    data = read_bytes(path, lambda start: max(native.limit_for(start), limit_for(start)))
    if is_picture(data) and not mbf.recognises(data):
        raise IsPicture(display_name(path), data)
    try:
        with not_collecting() if len(data) > _LONG_FILE else nullcontext():
            return read(data, extension_of(path), mines, with_slips=with_slips, encoding=encoding)
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None


def read(
    data: bytes,
    extension: str = "",
    mines: int | None = None,
    *,
    with_slips: bool = False,
    encoding: str = "utf-8",
) -> Record:
    if not data.strip():
        raise BadFile(_("it is empty"))
    text = decode(data, encoding)
    is_binary = _is_binary(data, text)
    try:
        if is_binary:
            record = _read_binary(data, extension, encoding)
        elif _JSON.match(text):
            record = _read_json(decode(data), mines)  # JSON is always Unicode.
        else:
            record = _read_text(text, extension, mines, with_slips=with_slips)
    except MineswooperError as error:
        advice = f". {unreadable(encoding)}" if UNREADABLE in text and not is_binary else ""
        # An impossible size or patch is the file's fault too.
        raise BadFile(f"{error}{advice}".removesuffix(".")) from None
    if UNREADABLE in (record.player if is_binary else text) and record.format != native.NAME:
        record = replace(record, remark=f"{record.remark} {unreadable(encoding)}".strip())
    if mines is not None and record.crop.visible.mines != mines:
        if record.layout is not None and record.mines != mines:
            raise BadFile(
                ngettext(
                    "it shows {count} mine, not {total}",
                    "it shows {count} mines, not {total}",
                    record.layout.count(1),
                    total=mines,
                )
            )
        record = replace(record, view=record.crop.with_total(mines))
    return replace(record, format="abf") if (record.format, extension) == ("mbf", "abf") else record


def unreadable(encoding: str) -> str:
    return _(
        "Some letters are not valid {encoding}, and show as {unreadable}. Name the file's "
        "encoding with --encoding, or in the settings.",
        encoding=encoding.upper(),
        unreadable=UNREADABLE,
    )


def _is_binary(data: bytes, text: str) -> bool:
    head = text[:_HEAD]
    if mbf.recognises(data) and _CONTROL.search(data[:_HEAD].decode("latin-1")):
        return not (head.isascii() and not _CONTROL.search(head))  # It may look like UTF-16.
    return bool(_CONTROL.search(head)) and not rawvf.recognises(text)


def _read_binary(data: bytes, extension: str, encoding: str) -> Record:
    if mbf.recognises(data):
        return mbf.read(data)
    if extension in ("mbf", "abf") and binary_replays.kind_of(data) is None:
        return mbf.read(data)
    kind = binary_replays.kind_of(data) or extension
    if kind not in binary_replays.KINDS:
        raise BadFile(
            "; ".join([_(_UNKNOWN), _("if it is text that is not UTF-8, give its --encoding")])
        )
    return binary_replays.read(data, kind, encoding)


def _read_text(text: str, extension: str, mines: int | None, *, with_slips: bool) -> Record:
    if text.count("\n") > _MOST_LINES or text.count("\r") > 2 * _MOST_LINES:
        raise BadFile(_("it has over {most:,} lines", most=_MOST_LINES))
    head = text[: 100 * _HEAD]
    for each in FORMATS.values():
        if each.recognises and each.read and each.recognises(head):
            return each.read(text)
    if extension != "mine" and mbf.is_hex(head):
        return mbf.read_hex(text)
    try:
        return typed.read(text, mines, with_slips=with_slips)
    except BadFile as error:
        # What it was meant to be tells which reader can name the fault.
        if extension in FORMATS and (reader := FORMATS[extension].read):
            return reader(text)
        if extension != "mine" and mbf.looks_like_hex(head):
            return mbf.read_hex(text)
        if isinstance(error, NoGrid):
            raise BadFile("; ".join([_(_UNKNOWN), _(A_FORM_THAT_WORKS)])) from None
        raise


def _read_json(text: str, mines: int | None) -> Record:
    document, rest = native.parse(text)
    if isinstance(document, dict) and "rows" in document and "version" not in document:
        return typed.read_json(document, mines, more=bool(rest))
    if rest:
        raise BadFile(_("the saved game is damaged: there is text after its end"))
    game, ms = native.restore(document)
    return Record(native.NAME, game, ms=ms)
