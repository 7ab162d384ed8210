"""Bytes as text, and text as lines. An encoding is never guessed."""

import codecs
import re

from mineswooper.errors import BadField
from mineswooper.support.words import quoted

UNREADABLE = "\ufffd"
"""Stands for each letter that is not valid in the encoding."""
ENCODINGS = {
    "utf-8": "UTF-8",
    "gb18030": "Chinese, simplified",
    "big5": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
}
"""The encodings that Windows programs wrote replays in. `--encoding` takes others too."""
_SEPARATORS = re.compile(r"""[\s,;|"']+""")


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """A byte order mark for UTF-8 or UTF-16 overrules `encoding`."""
    import webencodings

    codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
    return str(webencodings.decode(data, codec)[0])


def checked_encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError, TypeError):
        raise BadField(f"an encoding is such as gb18030 or cp1252, not {quoted(name)}") from None
    return codecs.lookup(name).name


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Return the lines that are not blank, stripped, each with its number from 1."""
    numbered = enumerate(split_lines(text), 1)
    return [(number, kept) for number, line in numbered if (kept := line.strip())]


def split_lines(text: str) -> list[str]:
    """Split at any system's line ends, also where a copy between systems has doubled them."""
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\r\n", "\n")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def squeeze(line: str) -> str:
    """Drop what people and spreadsheets put between patches, and the difference of case."""
    return _SEPARATORS.sub("", line).upper()
