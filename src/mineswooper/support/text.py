"""Decodes bytes to text, and splits text into lines. An encoding is never guessed."""

import codecs
import re

from mineswooper.errors import BadField
from mineswooper.messages import N_, _
from mineswooper.support.words import quoted

UNREADABLE = "\ufffd"
"""Stands for each letter that is not valid in the encoding."""
ENCODINGS = {
    "utf-8": "UTF-8",
    "gb18030": N_("Chinese, simplified"),
    "big5": N_("Chinese, traditional"),
    "cp932": N_("Japanese"),
    "cp949": N_("Korean"),
    "cp1252": N_("Western European"),
    "cp1250": N_("Central European"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1254": N_("Turkish"),
}
"""The encodings that Windows programs wrote replays in. `--encoding` takes others too."""
_SEPARATORS = re.compile(r"""[\s,;|"']+""")


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """Decode bytes, replacing invalid characters with `UNREADABLE`.

    A byte order mark for UTF-8 or UTF-16 overrules `encoding`.
    """
    import webencodings

    codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
    return str(webencodings.decode(data, codec)[0])


def checked_encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError, TypeError):
        raise BadField(
            _("an encoding is such as gb18030 or cp1252, not {given}", given=quoted(name))
        ) from None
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
    """Return a line in upper case, without the spaces, commas, semicolons, bars and quotes that
    people and spreadsheets put between patches.
    """
    return _SEPARATORS.sub("", line).upper()
