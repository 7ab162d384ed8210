"""A pseudo-language, `xx`: English with an accent on every letter, and 40% longer.

Plain letters on a screen then show a text that is not marked, and a cut one shows a lack of room.
`python -m po.pseudo FOLDER` writes its catalogue, for `MINESWOOPER_TRANSLATIONS`.
"""

import re
import string
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from po.catalogue import template

CODE = "xx"
MARKUP = re.compile(r"\{[^}]*\}|\[\w+\||&.|[]|\n]")
"""A field, the start or the end of `[role|words]`, a menu's letter, or a separator."""
_ACCENTED = "áƀçđéƒğĥíĵķľḿñóṕɋŕšťúṽŵẋýž"
_LETTERS = str.maketrans(string.ascii_letters, _ACCENTED + _ACCENTED.upper())
_GROWTH = 0.4


def translated(text: str) -> str:
    def lengthened(word: re.Match[str]) -> str:
        accented = word[0].translate(_LETTERS)
        return accented + accented[-1].lower() * round(_GROWTH * (len(accented) + 1))

    parts = re.split(f"({MARKUP.pattern})", text)
    parts[::2] = (re.sub("[A-Za-z]+", lengthened, part) for part in parts[::2])
    return "".join(parts)


def catalogue() -> Catalog:
    pseudo = Catalog(fuzzy=False)
    for message in filter(lambda each: each.id, template()):
        text = (
            tuple(map(translated, message.id)) if message.pluralizable else translated(message.id)
        )
        pseudo.add(message.id, text, context=message.context)
    return pseudo


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{CODE}.mo").open("wb") as file:
        write_mo(file, catalogue())


if __name__ == "__main__":
    write(Path(sys.argv[1]))
