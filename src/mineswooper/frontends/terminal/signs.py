"""The coach's signs in ASCII, so that none rests on colour, and the legend that names them."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from mineswooper.app.view import Highlight, Sign
from mineswooper.frontends.terminal.lines import Word
from mineswooper.pictures.signs import GROUPS


class _Glyphs(NamedTuple):
    """An underscore stands for the patch's own face."""

    narrow: str
    wide: str
    meaning: str = ""


_GLYPHS = {
    Sign.CLUE: _Glyphs("+_", "+_+"),
    Sign.OTHER_CLUE: _Glyphs("=_", "=_="),
    Sign.GROUP: _Glyphs("++", "+++"),
    Sign.OTHER_GROUP: _Glyphs("==", "==="),
    Sign.SPARE: _Glyphs("{}", "{ }"),
    Sign.KNOWN: _Glyphs("(*", "(*)", "known mine"),
    Sign.SAFE: _Glyphs("ok", "ok ", "safe"),
    Sign.MINE: _Glyphs("**", "***", "mine"),
    Sign.SUPPOSED_SAFE: _Glyphs("o?", "ok?", "supposed safe"),
    Sign.SUPPOSED_MINE: _Glyphs("*?", "**?", "supposed mine"),
    Sign.BROKEN: _Glyphs("!_", "!_!", "would be wrong"),
    Sign.GUESS: _Glyphs("??", "???", "guess"),
    Sign.TARGET: _Glyphs("()", "(o)", "start here"),
    Sign.WRONG: _Glyphs("!F", "!F!", "wrong mark"),
    Sign.PLAYED: _Glyphs("<_", "<_>", "the move"),
    Sign.DOUBT: _Glyphs("~_", "~_~", "may be misread"),
    Sign.BEYOND: _Glyphs("//", "///", "out of the picture"),
}
_FURTHER_GROUPS = "x&$:^"


class Drawn(NamedTuple):
    sign: Sign
    glyphs: str
    """Empty where the patch keeps its own."""


def drawn_highlights(
    highlights: Sequence[Highlight], *, wide: bool
) -> list[tuple[Highlight, Drawn]]:
    """From the back to the front. Groups of one colour may touch, so each has its own glyph."""
    further, seen, found = cycle(_FURTHER_GROUPS), set(), []
    # A patch shows one sign, and a supposed mine must not pass for a known one.
    for highlight in sorted(
        highlights, key=lambda s: (s.sign not in GROUPS, s.sign is not Sign.KNOWN)
    ):
        glyphs = _GLYPHS[highlight.sign][wide] if highlight.sign in _GLYPHS else ""
        if highlight.sign in seen and highlight.sign in GROUPS and glyphs:
            glyphs = next(further) * len(glyphs)
        seen.add(highlight.sign)
        found.append((highlight, Drawn(highlight.sign, glyphs)))
    return found


def sample(sign: Sign, words: str) -> str:
    """What to print after words that point, where they cannot have their sign's colour."""
    glyphs = _GLYPHS[sign].narrow if sign in _GLYPHS else "underlined"
    number = next((letter for letter in words if letter.isdigit()), "#")
    return "" if sign is Sign.KNOWN else f"[{glyphs.replace('_', number)}]"


def legend(
    highlights: Sequence[Highlight], looks: Sequence[str], *, wide: bool
) -> list[list[Word]]:
    """Name each sign in sight, and give its label. `looks` is each shape's first patch's letter."""
    letters, entries = dict(zip(highlights, looks, strict=True)), {}
    for highlight, drawn in drawn_highlights(highlights, wide=wide):
        meaning = _GLYPHS[highlight.sign].meaning if drawn.glyphs else ""
        label = (
            f"needs {highlight.label}"
            if "_" in drawn.glyphs and highlight.label.isdigit()
            else highlight.label
        )
        if words := ", ".join(filter(None, (meaning, label))):
            glyphs = Word(drawn.glyphs.replace("_", letters[highlight]), sign=highlight.sign)
            entries[glyphs, words] = [Word(" "), glyphs, Word(f" {words} ")]
    return list(entries.values())
