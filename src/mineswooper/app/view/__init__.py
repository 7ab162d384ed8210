"""All that a player sees, as frozen, plain data that survives JSON.

A front end draws a `View`, and sends pointer events, keys and actions' names to the `Session`.
"""

from mineswooper.app.view.blocks import (
    Action,
    Block,
    Buttons,
    Calendar,
    Chart,
    Choice,
    Field,
    Picture,
    Span,
    Table,
    Text,
    Timeline,
)
from mineswooper.app.view.parts import (
    FADED,
    PATCH_SIZES,
    PLACES,
    BoardView,
    Card,
    Dialog,
    Filters,
    Header,
    MenuView,
    Race,
    Style,
    View,
)
from mineswooper.engine.states import Face
from mineswooper.pictures.signs import Highlight, Pointer, Sign

__all__ = [
    "FADED",
    "PATCH_SIZES",
    "PLACES",
    "Action",
    "Block",
    "BoardView",
    "Buttons",
    "Calendar",
    "Card",
    "Chart",
    "Choice",
    "Dialog",
    "Face",
    "Field",
    "Filters",
    "Header",
    "Highlight",
    "MenuView",
    "Picture",
    "Pointer",
    "Race",
    "Sign",
    "Span",
    "Style",
    "Table",
    "Text",
    "Timeline",
    "View",
]
