"""Reading what the player types."""

import contextlib
import io
import os
import re
import sys
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TextIO

from mineswooper.app.choice import FieldChoice
from mineswooper.deal.start import LEVELS
from mineswooper.errors import BadField
from mineswooper.files import wide_encoding
from mineswooper.words import quoted

_LONGEST_LINE = 4096


class Lines:
    """Standard input, whether a person types it or any editor saved it."""

    def __init__(self, *, interactive: bool) -> None:
        self.interactive = interactive
        if interactive:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 - importing it gives `input` editing and history

    def read(self, prompt: str) -> str | None:
        """Return the next line, or None at the end of input."""
        if self.interactive:
            try:
                return input(prompt).strip()
            except EOFError:
                print()
                return None
        line = rest = self._piped.readline(_LONGEST_LINE)
        while rest and not rest.endswith("\n"):
            rest = self._piped.readline(_LONGEST_LINE)
        return line.lstrip("\ufeff").strip() if line else None

    @cached_property
    def _piped(self) -> TextIO:
        stream = sys.stdin
        if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
            encoding = wide_encoding(stream.buffer.peek()) or "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
        return stream


def parse_path(text: str) -> Path:
    """Take a file's name as typed: with spaces, in quotes, or starting from `~`."""
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path raises on ~nobody


def parse_field(words: list[str], current: FieldChoice) -> FieldChoice:
    """Read a level, or a size and perhaps a mine count."""
    text = " ".join(words).lower()
    if text in LEVELS:
        width, height, mines = LEVELS[text]
        return replace(current, width=width, height=height, mines=mines)
    if match := re.fullmatch(r"(\d{1,9}) ?x ?(\d{1,9})(?:[ x/](\d{1,9}))?", text):
        count = int(match[3]) if match[3] else None
        return replace(current, width=int(match[1]), height=int(match[2]), mines=count)
    raise BadField(f"{quoted(text)} is neither a level nor a size and mines, such as 20x12 40")
