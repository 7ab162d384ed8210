"""Reading and writing users' files: bounded, atomic, and tolerant of editors."""

import codecs
import contextlib
import errno
import os
import re
import sys
from pathlib import Path

from mineswooper.errors import BadFile, CannotWrite
from mineswooper.words import printable

AnyPath = str | os.PathLike[str]

MAX_FILE_BYTES = 32 * 2**20
STANDARD_STREAM = "-"

_SEPARATORS = re.compile(r"""[\s,;|"']+""")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def display_name(path: AnyPath) -> str:
    name = os.fspath(path)
    return "standard input" if name == STANDARD_STREAM else printable(name)


def read_bytes(path: AnyPath) -> bytes:
    """Read a file, or standard input for `-`, but never more than the limit."""
    try:
        if os.fspath(path) == STANDARD_STREAM:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadFile(f"cannot read {display_name(path)}: {cause_of(error)}") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(f"{display_name(path)} is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return data


def decode(data: bytes) -> str:
    """Turn bytes into text, whichever encoding an editor chose."""
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def wide_encoding(head: bytes) -> str | None:
    """Name the UTF-16 or UTF-32 that a text begins in, if it does."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # UTF-16 with no mark shows as a zero in every other byte.
    even, odd = head[0:64:2], head[1:64:2]
    for letters, zeros, encoding in ((even, odd, "utf-16-le"), (odd, even, "utf-16-be")):
        if zeros.count(0) > len(zeros) // 2 and 0 not in letters:
            return encoding
    return None


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Return the lines that are not blank, stripped, each with its number from 1."""
    lines = re.split(r"\r*\n|\r", text.replace("\ufeff", "").rstrip("\x1a"))
    return [(number, kept) for number, line in enumerate(lines, 1) if (kept := line.strip())]


def squeeze(line: str) -> str:
    """Drop what people and spreadsheets put between patches, and the difference of case."""
    return _SEPARATORS.sub("", line).upper()


def write_atomically(path: AnyPath, data: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves the old one whole."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A pipe or a device must not be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise CannotWrite(f"cannot write {display_name(path)}: {cause_of(error)}") from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotWrite(f"cannot make {display_name(folder)}: {cause_of(error)}") from None


def cause_of(error: Exception) -> str:
    """Word a system error without its number and path."""
    cause = getattr(error, "strerror", None) or str(error)
    return cause[:1].lower() + cause[1:]


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = target.with_name(f".mineswooper-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def typed_path(text: str) -> Path:
    """Take a file's name as typed: with spaces, in quotes, or starting from `~`."""
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path raises on ~nobody
