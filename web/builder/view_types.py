"""Writes `src/generated.ts`: the TypeScript types of the View's parts, from the Python ones."""

from collections.abc import Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from mineswooper.app import view
from mineswooper.pictures import artwork, graphics
from web.builder.places import WEB

_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_UNIONS = {"Block": view.Block, "Graphic": graphics.Graphic}
_PARTS = view.Header, view.BoardView, view.MenuView, view.Card, view.Dialog, view.Style


def _type(hint: Any, found: list[type]) -> str:
    """`found` gains each named tuple that the hint mentions."""
    origin, members = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{member}"' for member in members)
    if origin in (Union, UnionType):
        return " | ".join(_type(member, found) for member in members)
    if origin is tuple and members[-1] is ...:
        return f"({_type(members[0], found)})[]"
    if origin is tuple:
        return f"[{', '.join(_type(member, found) for member in members)}]"
    if issubclass(hint, Enum):
        return _SIMPLE[type(next(iter(hint)).value)]
    if hint not in _SIMPLE and hint not in found:
        found.append(hint)
    return _SIMPLE.get(hint, hint.__name__)


def _lines() -> Iterator[str]:
    yield "// Written by `python -m web.builder.view_types`. Do not edit it."
    found = [*_PARTS, artwork.Tile, artwork.Animations]
    for name, union in _UNIONS.items():
        yield f"export type {name} = {_type(union, found)};"
    for part in found:  # The list grows meanwhile.
        yield f'export interface {part.__name__} {{\n  type: "{part.__name__}";'
        yield from (
            f"  {name}: {_type(hint, found)};" for name, hint in get_type_hints(part).items()
        )
        yield "}"


if __name__ == "__main__":
    (WEB / "src" / "generated.ts").write_text("\n".join([*_lines(), ""]), encoding="utf-8")
