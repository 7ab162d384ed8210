"""A View as plain data, for JSON. Each part becomes an object that names its `type`."""

from typing import Any


def plain(value: Any) -> Any:
    if hasattr(value, "_fields"):
        return {"type": type(value).__name__} | {k: plain(v) for k, v in value._asdict().items()}
    return list(map(plain, value)) if isinstance(value, tuple) else value
