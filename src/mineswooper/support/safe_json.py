"""Parses JSON with a guard against deep nesting, which raises an error in native Python but crashes
it in a browser.
"""

import json
import re
from typing import Any

from mineswooper.support.platform import IN_BROWSER

_DEEPEST = 50
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)


def loads(text: str | bytes) -> Any:
    check_nesting(text if isinstance(text, str) else text.decode("latin-1"))
    return json.loads(text)


def check_nesting(text: str) -> None:
    if IN_BROWSER and is_too_deep(text):
        raise RecursionError


def is_too_deep(text: str) -> bool:
    """Whether JSON text has too many nested or unclosed brackets.

    It removes the innermost pairs `_DEEPEST` times, and checks whether over `_DEEPEST` opening
    brackets remain.
    """
    brackets = _NOT_BRACKETS.sub("", text).replace("{", "[").replace("}", "]")
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "")
    return brackets.count("[") > _DEEPEST
