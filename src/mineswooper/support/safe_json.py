"""JSON that is nested too deeply. Python raises an error for it, but in a browser it crashes."""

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
    """Peel the innermost pairs, a level at a time, and see how many are still open."""
    brackets = _NOT_BRACKETS.sub("", text).replace("{", "[").replace("}", "]")
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "")
    return brackets.count("[") > _DEEPEST
