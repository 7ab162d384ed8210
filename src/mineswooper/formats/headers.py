"""The `Key: value` lines that several text formats begin with."""

import re
from collections.abc import Iterable

from mineswooper.errors import BadFile
from mineswooper.messages import _
from mineswooper.support.words import quoted


class Headers:
    def __init__(self, lines: Iterable[str]) -> None:
        self._values: dict[str, str] = {}
        for line in lines:
            key, colon, value = line.partition(":")
            if colon:
                self._values.setdefault(key.strip().lower(), value.strip())

    def text(self, key: str) -> str:
        return self._values.get(key, "")

    def is_on(self, key: str) -> bool:
        return self.text(key).lower() in ("on", "true", "yes", "1")

    def number(self, key: str, default: int | None = None) -> int:
        if key not in self._values and default is not None:
            return default
        if key not in self._values:
            raise BadFile(_("its header has no '{key}'", key=key))
        if not re.fullmatch(r"[0-9]{1,9}", self.text(key)):
            raise BadFile(
                _(
                    "its '{key}' should be a number, not {given}",
                    key=key,
                    given=quoted(self.text(key)),
                )
            )
        return int(self.text(key))
