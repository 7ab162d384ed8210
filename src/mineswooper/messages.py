"""Looking up the texts that players read, in the language that is in use.

The language belongs to the process, and is English until a front end's launch chooses another. So
the library and the other commands always speak English. See `docs/translating.md`.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import GNUTranslations
    from importlib.resources.abc import Traversable

ENGLISH = "en"
_language = ENGLISH
_catalogue: GNUTranslations | None = None


def _(text: str, /, **fields: object) -> str:
    """Translate a message, and fill in its named fields if any are given."""
    if _catalogue is not None and text:  # gettext keeps a catalogue's header under the empty text.
        text = _catalogue.gettext(text)
    return text.format(**fields) if fields else text


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Translate a message that inflects with a count, which it may show as `{count}`."""
    english = one if count == 1 else many
    text = english if _catalogue is None else _catalogue.ngettext(one, many, count)
    return text.format(count=count, **fields)


def pgettext(context: str, text: str, /, **fields: object) -> str:
    """Translate a message whose English has several meanings, which the context tells apart."""
    text = text if _catalogue is None else _catalogue.pgettext(context, text)
    return text.format(**fields) if fields else text


def N_(text: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message in a table, which is made before the language is known. Use it with `_`."""
    return text


class Plural(NamedTuple):
    """A message in a table that inflects with a count. Use it with `ngettext`."""

    one: str
    many: str


def language() -> str:
    """Return the code of the language in use, such as `en`."""
    return _language


def use_language(wanted: Iterable[str]) -> None:
    """Use the first of some locales, such as `es_MX.UTF-8` or `zh-CN`, that has a catalogue."""
    global _language, _catalogue
    _language, _catalogue = ENGLISH, None
    for locale in wanted:
        code = re.split(r"[-_.@]", locale)[0].lower()
        if code in (ENGLISH, "c", "posix"):
            return
        if code in (files := catalogue_files()):
            _language, _catalogue = code, _load(files[code])
            return


def system_locales() -> list[str]:
    """Return the locales that the player's system asks for, the most wanted first."""
    names = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
    locales = next(filter(None, map(os.environ.get, names)), "")
    if sys.platform == "win32" and not locales:
        import ctypes
        from locale import windows_locale

        locales = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locales.split(":") if locales else []


def language_names() -> dict[str, str]:
    """Return each language's own name, by its code. One that lacks its name is not offered yet."""
    # Translators: Give your language's name for itself. Do it last: it puts it in the settings.
    english = N_("English")
    names = {code: _load(file).gettext(english) for code, file in catalogue_files().items()}
    return {ENGLISH: english} | {code: name for code, name in names.items() if name != english}


def catalogue_files() -> dict[str, Traversable]:
    """Return the compiled catalogues by language. `MINESWOOPER_TRANSLATIONS` may name a folder."""
    from importlib.resources import files
    from pathlib import Path

    given = os.environ.get("MINESWOOPER_TRANSLATIONS")
    folder = Path(given) if given else files("mineswooper") / "translations"
    found = {each.name: each for each in folder.iterdir()} if folder.is_dir() else {}
    return {name[:-3]: found[name] for name in sorted(found) if name.endswith(".mo")}


def _load(file: Traversable) -> GNUTranslations:
    from gettext import GNUTranslations

    with file.open("rb") as stream:
        return GNUTranslations(stream)
