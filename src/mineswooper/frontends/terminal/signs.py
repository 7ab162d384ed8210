"""The ASCII symbols for highlights on the board, so that none depends on colour, and the legend
that explains them.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from mineswooper.app.view import Highlight, Sign
from mineswooper.frontends.terminal.lines import Word
from mineswooper.messages import N_, _
from mineswooper.pictures.signs import GROUPS
from mineswooper.support.words import joined


class _Glyphs(NamedTuple):
    """A highlight's symbols for narrow and wide patches, and its meaning in the legend.

    An underscore stands for the patch's own character.
    """

    narrow: str
    wide: str
    meaning: str = ""


_GLYPHS = {
    Sign.CLUE: _Glyphs("+_", "+_+"),
    Sign.OTHER_CLUE: _Glyphs("=_", "=_="),
    Sign.GROUP: _Glyphs("++", "+++"),
    Sign.OTHER_GROUP: _Glyphs("==", "==="),
    Sign.SPARE: _Glyphs("{}", "{ }"),
    Sign.KNOWN: _Glyphs("(*", "(*)", N_("known mine")),
    Sign.SAFE: _Glyphs("ok", "ok ", N_("safe")),
    Sign.MINE: _Glyphs("**", "***", N_("mine")),
    Sign.FOUND: _Glyphs("[*", "[*]", N_("mine, found earlier")),
    Sign.SUPPOSED_SAFE: _Glyphs("o?", "ok?", N_("supposed safe")),
    Sign.SUPPOSED_MINE: _Glyphs("*?", "**?", N_("supposed mine")),
    Sign.BROKEN: _Glyphs("!_", "!_!", N_("would be wrong")),
    Sign.GUESS: _Glyphs("??", "???", N_("a guess")),
    Sign.SUPPOSED_NUMBER: _Glyphs("n?", "n? ", N_("if its number is")),
    Sign.TARGET: _Glyphs("()", "(o)", N_("start here")),
    Sign.WRONG: _Glyphs("!F", "!F!", N_("wrong flag")),
    Sign.PLAYED: _Glyphs("<_", "<_>", N_("the move")),
    Sign.DOUBT: _Glyphs("~_", "~_~", N_("may be misread")),
    Sign.BEYOND: _Glyphs("//", "///", N_("out of the picture")),
}
_FURTHER_GROUPS = "x&$:^"


class Drawn(NamedTuple):
    sign: Sign
    glyphs: str
    """Empty where the patch keeps its own."""


def drawn_highlights(
    highlights: Sequence[Highlight], *, wide: bool
) -> list[tuple[Highlight, Drawn]]:
    """Pair each highlight with its symbols, in drawing order.

    Groups of the same colour may touch, so each gets a different symbol.
    """
    further, seen, found = cycle(_FURTHER_GROUPS), set(), []
    # A patch shows one sign, and a supposed mine must not pass for a known one.
    for highlight in sorted(
        highlights, key=lambda s: (s.sign not in GROUPS, s.sign is not Sign.KNOWN)
    ):
        glyphs = _GLYPHS[highlight.sign][wide] if highlight.sign in _GLYPHS else ""
        if highlight.sign in seen and highlight.sign in GROUPS and glyphs:
            glyphs = next(further) * len(glyphs)
        if highlight.on_marks:
            glyphs = glyphs[:-1] + "F"
        seen.add(highlight.sign)
        found.append((highlight, Drawn(highlight.sign, glyphs)))
    return found


def sample(sign: Sign, words: str) -> str:
    """Return a highlight's symbol in brackets, to print after the words that refer to it when there
    is no colour.
    """
    glyphs = _GLYPHS[sign].narrow if sign in _GLYPHS else _("underlined")
    number = next((letter for letter in words if letter.isdigit()), "#")
    return "" if sign is Sign.KNOWN else f"[{glyphs.replace('_', number)}]"


def legend(
    highlights: Sequence[Highlight], looks: Sequence[str], *, wide: bool
) -> list[list[Word]]:
    """Return a legend entry for each highlight that has a meaning or a label.

    `looks` holds the character of each highlight's first patch.
    """
    letters, entries = dict(zip(highlights, looks, strict=True)), {}
    for highlight, drawn in drawn_highlights(highlights, wide=wide):
        meaning = _(_GLYPHS[highlight.sign].meaning) if drawn.glyphs else ""
        label = (
            _("needs {mines}", mines=highlight.label)
            if "_" in drawn.glyphs and highlight.label.isdigit()
            else highlight.label
        )
        if words := joined((meaning, label)):
            glyphs = Word(drawn.glyphs.replace("_", letters[highlight]), sign=highlight.sign)
            entries[glyphs, words] = [Word(" "), glyphs, Word(f" {words} ")]
    return list(entries.values())
