"""Reading what the player types."""

import contextlib
import io
import sys
from functools import cached_property
from typing import TextIO

_LONGEST_LINE = 2_100_000
"""Room for the longest code, which its reader then refuses in its own words."""


class Lines:
    """Reads lines from standard input, either typed at a prompt or piped in.

    Piped text is UTF-8, unless a byte order mark says otherwise.
    """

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
            import webencodings

            _, encoding = webencodings.decode(stream.buffer.peek(), webencodings.UTF8)
            stream.reconfigure(encoding=encoding.name, errors="replace", newline=None)
        return stream
