"""Finding English in Views that were made in the pseudo-language, which has no plain letters."""

import re

from mineswooper.app.view.plain_data import plain

_NOT_READ = {
    *(
        "type",
        "name",
        "kind",
        "style",
        "mood",
        "sign",
        "leader",
        "looks",
        "news",
        "sound",
        "png",
        "keys",
    ),
    *("activates", "sorts", "more", "marks", "value", "clipboard"),
    "remarks",  # These lines under a print are a format, and are English in every language.
}
_THE_SAME_EVERYWHERE = re.compile(
    r"prod|bang|null|Mineswooper|English|3BV(/s)?|ZiNi|RQP|QG|STNB|UTF-8|MS[WCRP]-[\w-]+"
    r"|\b(Ctrl|Alt|Shift|Space|Return|Tab|Up|Down|Left|Right|PgUp|PgDown|Home|End)\b"
)


def bare_english(views):
    """Return the words in plain letters that a player would read in some Views."""
    words = set()
    for view in map(plain, views):
        del view["board"]["status"]
        view["header"]["key_help"] = [text for _, text in view["header"]["key_help"]]
        if dialog := view["dialog"]:
            dialog["filters"] = [title for title, _ in dialog["filters"]]
        for text in _texts(view):
            words.update(re.findall("[A-Za-z]{2,}", _THE_SAME_EVERYWHERE.sub("", text)))
    return words


def _texts(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from _texts(each)
    elif isinstance(part, dict):
        yield from _texts([each for name, each in part.items() if name not in _NOT_READ])
