"""Brings each `.po` file up to date with the messages in the code.

`python -m po.catalogue de` also starts a file for a new language.
"""

import io
import sys
from datetime import UTC, datetime
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from po.compiler import PO_FOLDER

_ROOT = PO_FOLDER.parent
_SOURCES = {
    "src/mineswooper": [("**.py", "python")],
    "web/src": [("**.ts", "javascript"), ("**.tsx", "javascript")],
}
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "Plural": (1, 2), "pgettext": ((1, "c"), 2)}
_HEADER = """\
# Mineswooper's messages. See docs/translating.md.
# Keep each {field}, and the role in each [role|words]. An & comes before a menu's letter."""
_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""Git has the true dates, and a date in the file would change at every update."""


@cache
def template() -> Catalog:
    """Extract every message of the game and of the page."""
    catalogue = Catalog(creation_date=_NO_DATE)
    for folder, methods in _SOURCES.items():
        found = extract_from_dir(
            _ROOT / folder, methods, None, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for file, _line, text, notes, context in found:
            place = f"{folder}/{file}", None
            message = catalogue.add(text, None, [place], auto_comments=notes, context=context)
            message.flags.discard("python-format")  # A percent sign here is only a percent sign.
    return catalogue


def page_messages() -> list[str]:
    """List the messages that the page's script shows by itself."""
    return [
        each.id for each in template() if any(file.startswith("web") for file, _ in each.locations)
    ]


def updated(language: str) -> bytes:
    """Return a language's `.po` file as it should be, with the translations that it has."""
    path = PO_FOLDER / f"{language}.po"
    catalogue = Catalog(language, project="Mineswooper", revision_date=_NO_DATE, fuzzy=False)
    if path.exists():
        catalogue = read_po(io.BytesIO(path.read_bytes()), language)
    catalogue.header_comment = _HEADER
    catalogue.update(template())
    write_po(text := io.BytesIO(), catalogue, 100, ignore_obsolete=True, include_lineno=False)
    return text.getvalue()


if __name__ == "__main__":
    for code in {*sys.argv[1:], *(path.stem for path in PO_FOLDER.glob("*.po"))}:
        (PO_FOLDER / f"{code}.po").write_bytes(updated(code))
