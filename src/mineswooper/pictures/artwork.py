"""The artwork's shapes and the animations' parameters, as data shared by the Qt window and the web
page.

Each picture fills a square of 100 units. An outline is an SVG path, in absolute commands.
"""

from typing import NamedTuple


class Layer(NamedTuple):
    """One filled or stroked outline of a drawing.

    A colour is `#rrggbb`, or the placeholder `first` or `second` for a colour that is supplied when
    drawing.
    """

    outline: str
    stroke: str = ""
    width: float = 0
    fill: str = ""


def _circle(x: float, y: float, radius: float) -> str:
    """Return a circle as an SVG path of four Bezier curves, so that no front end needs to parse an
    arc.
    """
    r, k = radius, round(0.5523 * radius, 2)
    quarters = (
        (r, k, k, r, 0, r),
        (-k, r, -r, k, -r, 0),
        (-r, -k, -k, -r, 0, -r),
        (k, -r, r, -k, r, 0),
    )
    curves = (" ".join(f"{at + (x, y)[i % 2]:g}" for i, at in enumerate(q)) for q in quarters)
    return f"M{x + r} {y}C{'C'.join(curves)}Z"


def _smiley(*features: tuple[str, float]) -> tuple[Layer, ...]:
    head = Layer(_circle(50, 50, 46), "#d99a00", 4, "#ffd23f")
    return head, *(Layer(outline, "#3d2c00", width) for outline, width in features)


_EYES, _SMILE = "M34 40H34.01M66 40H66.01", ("M30 64Q50 84 70 64", 6)
DRAWINGS = {
    "flag": (
        Layer("M41 21L75 35L41 50Z", "first", 5, "first"),
        Layer("M38 19V72M27 74H55", "second", 7),
    ),
    "mine": (
        Layer("M20 50H80M50 20V80M29 29L71 71M29 71L71 29", "first", 8),
        Layer(_circle(50, 50, 23), fill="first"),
        Layer(_circle(42, 42, 6), fill="second"),
    ),
    "cross": (Layer("M31 29L69 67M31 67L69 29", "first", 10),),
    "strike": (Layer("M21 19L79 77M21 77L79 19", "first", 7),),
    "tick": (Layer("M29 50L44 65L72 32", "first", 11),),
    "ring": (Layer("M17 6H83Q94 6 94 17V83Q94 94 83 94H17Q6 94 6 83V17Q6 6 17 6", "first", 9),),
    "clock": (Layer(f"{_circle(50, 52, 27)}M50 37V53L61 59M42 15H58", "first", 7),),
    "playing": _smiley((_EYES, 13), _SMILE),
    "tense": _smiley((_EYES, 13), (_circle(50, 68, 8.5), 6)),
    "won": _smiley((_EYES, 24), ("M12 33H88", 6), _SMILE),
    "lost": _smiley(("M27 32L41 46M27 46L41 32M59 32L73 46M59 46L73 32M34 70Q50 56 66 70", 6)),
}
"""The last four are the face on the New game button, by its mood."""

ICONS = {
    "hint": "M32 58C12 41 23 8 50 8C77 8 88 41 68 58L63 72H37ZM41 89H59",
    "undo": "M33 16L13 36L33 56M15 36H62C94 36 94 84 62 84H38",
    "odds": f"M20 84L80 16{_circle(27, 28, 13)}{_circle(73, 72, 13)}",
    "down": "M24 40L50 66L76 40",
    "up": "M24 62L50 36L76 62",
    "close": "M24 24L76 76M24 76L76 24",
    "quit": "M52 14H18V86H52M44 50H88M72 32L90 50L72 68",
    "menu": "M14 24H86M14 50H86M14 76H86",
    "clock": f"{_circle(50, 54, 32)}M50 38V56L62 63M40 8H60",
    "flag": "M32 12V86M18 88H52M32 14L82 34L32 54",
    "dig": "M14 86C10 60 24 48 32 44L56 68C52 76 40 90 14 86ZM44 56L78 22M68 12L88 32",
    "days": "M10 18H90V90H10ZM10 44H90M32 6V24M68 6V24",
    "corners": "M12 31V12H31M69 12H88V31M88 69V88H69M31 88H12V69",
    "hexagon": "M50 6L88 28V72L50 94L12 72V28Z",
    "reset": "M78 34A33 33 0 1 0 83 56M82 12V36H58",
    "sounds": "M12 38H28L50 18V82L28 62H12ZM66 36Q76 50 66 64M78 24Q98 50 78 76",
    "silence": "M12 38H28L50 18V82L28 62H12ZM68 38L90 62M68 62L90 38",
    "bars": "M22 84V62M50 84V42M78 84V16",
}
"""Outlines for buttons, which stroke them in the colour of their text."""

EMBLEMS = {
    "course": ("#e08600", "hint"),
    "today": ("#e08600", "clock"),
    "drill": ("#e08600", "?"),
    "screenshot": ("#c2188f", "corners"),
    "picture": ("#c2188f", "corners"),
    "last-position": ("#c2188f", "undo"),
    "unfinished": ("#2f66e0", "clock"),
    "link": ("#2f66e0", "#"),
    "daily": ("#7c4ddb", "days"),
    "daily-beginner": ("#7c4ddb", "days"),
    "daily-expert": ("#7c4ddb", "days"),
    "matrix": ("#667189", "menu"),
    "run": ("#e08600", "bars"),
    "paste": ("#c2188f", "#"),
    "enter": ("#c2188f", "1"),
    "calendar": ("#7c4ddb", "days"),
    "progress": ("#0b8793", "bars"),
    "beginner": ("#2f66e0", "1"),
    "intermediate": ("#1f9145", "2"),
    "expert": ("#d6333d", "3"),
    "hexagons": ("#0b8793", "hexagon"),
    "wrapping": ("#0b8793", "undo"),
    "strict": ("#667189", "close"),
    "swooper": ("#667189", "M"),
}
"""For each action that is shown as a tile: its colour, and an icon's name or a letter."""


class Tile(NamedTuple):
    """The measurements and colours for drawing a patch's background, in hundredths of its width.

    Lengths are rounded to whole pixels when drawn, except for the two radii.
    """

    gap: float = 2.5
    raised_radius: float = 13
    flat_radius: float = 9
    shadow: float = 6
    bevel: float = 11
    grid_line: float = 4
    lighter: float = 1.06
    darker: float = 0.71
    in_a_hexagon: float = 0.8
    """The scale of a number or a drawing on a hexagon."""
    crossed: str = "#f2a0a0"
    """A patch that is marked with a cross is pale, so that it is not taken for an explosion."""
    cross: str = "#a3121c"


class Animations(NamedTuple):
    cascade_ms: int = 300
    fewest_in_a_cascade: int = 6
    mark_ms: int = 300
    mark_width: float = 2.6
    """The width of the ring around a new mark, in patches. It must show around a finger."""
    blast_ms: int = 500
    blast_width: float = 10
    confetti_ms: int = 1400
    confetti_pieces: int = 70
    confetti_colours: tuple[str, ...] = ("#f59f00", "#12924a", "#1d55e0", "#d92632", "#8a4fff")
    spread: float = 0.65
    """How far a piece of confetti may fly to either side, in widths of the board."""
    lift: tuple[float, float] = (1.4, 2.8)
    """The range of a piece's upward speed, in heights of the board for the whole animation."""
    gravity: float = 2.2
    most_turns: float = 2


TILE, ANIMATIONS = Tile(), Animations()
