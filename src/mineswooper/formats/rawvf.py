"""Reads and writes RAWVF, a text format for replays."""

import contextlib
import re
from datetime import UTC, datetime

from mineswooper.board.grid import Grid
from mineswooper.board.layouts import layout_rows
from mineswooper.engine.states import Status
from mineswooper.errors import BadFile
from mineswooper.formats.format import REPLAYED, Format
from mineswooper.formats.headers import Headers
from mineswooper.formats.mouse import MOST_CLICKS, Habits, Spelt, replay, spelt
from mineswooper.formats.record import Record
from mineswooper.formats.videos.video import as_events
from mineswooper.game.trace import USUAL_PIXELS, Mouse
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.text import numbered_lines, squeeze
from mineswooper.support.version import __version__
from mineswooper.support.words import printable, quoted

_BOARD = re.compile(
    r"(?:^|\r)[ \t]*+Board[ \t]*+:[ \t]*+(?=[\r\n]|$)", re.IGNORECASE | re.MULTILINE
)
_CLICK = re.compile(
    r"(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(mv|lc|lr|rc|rr|mc|mr|sc|mt|pf|cc)\b(.*)", re.IGNORECASE
)
_PIXELS = re.compile(r"\(\s*+(-?\d{1,9})[\s,]++(-?\d{1,9})\s*\)")
_DATES = ("%d.%m.%Y.%H:%M:%S:%f", "%d/%m/%Y %H:%M:%S", "%Y-%m-%d %H:%M:%S")
_HELPED = re.compile(r"upk|cheat|hint|assist|practi[cs]e|replay|edit", re.IGNORECASE)
_LONGEST_HEADER = 20_000
_NAMES = {kind.value: kind.name.lower() for kind in Mouse}
_KINDS = set(Mouse) - {Mouse.L, Mouse.R, Mouse.M, Mouse.CC, Mouse.PF}
_HABITS = Habits(), Habits(question_marks=True), Habits(left_click_chords=True)


def recognises(text: str) -> bool:
    head = text[:_LONGEST_HEADER]
    has_fields = _BOARD.search(head) and re.search(r"(?:Width|Height)[ \t]*+:", head, re.IGNORECASE)
    return bool(has_fields or re.match(r"\W*+RawVF", head, re.IGNORECASE))


def read(text: str) -> Record:
    lines = numbered_lines(text)
    start = next((i for i, (__, line) in enumerate(lines[:500]) if _BOARD.fullmatch(line)), None)
    if start is None:
        raise BadFile(_("the replay is cut short: it has no 'Board:' line"))
    headers = Headers(line for __, line in lines[:start])
    grid = Grid(headers.number("width"), headers.number("height"))
    end = start + 1 + grid.height
    layout = _layout(lines[start + 1 : end], grid, headers)
    clicks = (
        _event(number, click) for number, line in lines[end:] if (click := _CLICK.match(line))
    )
    events = as_events(list(filter(None, clicks)))
    habits = Habits(
        headers.is_on("marks") or headers.is_on("questionmarks"), headers.is_on("superclick")
    )
    game, ms = replay(grid, layout, events, headers.number("squaresize", 16), habits)
    if game.status is Status.PLAYING and _says_more_was_played(headers, ms):
        raise BadFile(_("the replay is cut short: its clicks end before its game does"))
    game.player, game.played = headers.text("player"), _date(headers.text("timestamp"))
    game.assisted = bool(_HELPED.search(headers.text("mode")))
    return Record("rawvf", game, ms=ms if (events[:, 1] != Mouse.MV).any() else None)


def write(record: Record) -> bytes:
    game, layout = record.dealt()
    grid, (events, pixels, ms, habits) = (
        game.grid,
        (
            Spelt(as_events([]), USUAL_PIXELS, 0, Habits())
            if game.first_probe is None
            else spelt(record, "RAWVF", MOST_CLICKS, _KINDS, _HABITS)
        ),
    )
    lines = ["RawVF_Version: Rev5", "Program: Mineswooper", f"Version: {__version__}"]
    lines += [f"Player: {printable(game.player)}"] if game.player else []
    lines += [f"Timestamp: {game.played.isoformat()}"] if game.played else []
    lines += [f"Width: {grid.width}", f"Height: {grid.height}", f"Mines: {game.start.mines}"]
    lines += [f"SquareSize: {pixels}"] if pixels != USUAL_PIXELS else []
    lines += ["SuperClick: On"] * habits.left_click_chords
    lines += [
        f"Marks: {'On' if habits.question_marks else 'Off'}",
        f"Mode: {'UPK' if game.assisted else 'Classic'}",
    ]
    lines += [f"Time: {ms / 1000:.3f}"] if len(events) else []
    lines += ["Board:", *(row.replace(".", "0") for row in layout_rows(grid, layout)), "Events:"]
    lines += [
        f"{when / 1000:.3f} {_NAMES[kind]} {x // pixels + 1} {y // pixels + 1} ({x} {y})"
        for when, kind, x, y in events.tolist()
    ]
    return "\n".join([*lines, ""]).encode()


def _layout(lines: list[tuple[int, str]], grid: Grid, headers: Headers) -> bytes:
    rows = [squeeze(line) for __, line in lines]
    for (number, line), row in zip(lines, rows, strict=True):
        if not re.fullmatch(rf"[*0-8.]{{{grid.width}}}", row):
            raise BadFile(
                _(
                    "line {line}: {given} is not a row of {width} cells",
                    line=number,
                    given=quoted(line),
                    width=grid.width,
                )
            )
    layout = bytes(sign == "*" for sign in "".join(rows))
    if len(layout) < grid.area:
        raise BadFile(_("the replay is cut short within its board"))
    if layout.count(1) != (mines := headers.number("mines", layout.count(1))):
        raise BadFile(
            ngettext(
                "its header says {count} mine, but its board has {found}",
                "its header says {count} mines, but its board has {found}",
                mines,
                found=layout.count(1),
            )
        )
    return layout


def _event(number: int, click: re.Match[str]) -> tuple[int, int, int, int] | None:
    kind, pixels = click[2].lower(), _PIXELS.search(click[3])
    if pixels is None and kind == "mv":
        return None
    if pixels is None and kind != "mt":
        raise BadFile(_("line {line}: the click has no position, or is cut short", line=number))
    x, y = (int(pixels[1]), int(pixels[2])) if pixels else (0, 0)
    return round(float(click[1].replace(",", ".")) * 1000), Mouse[kind.upper()], x, y


def _says_more_was_played(headers: Headers, ms: int) -> bool:
    """Whether the headers of a replay whose game is unfinished show that clicks are missing.

    Other programs save only finished games. Mineswooper also saves unfinished ones, so for its
    files the stated time must be later than `ms`.
    """
    if headers.text("program").lower() == "mineswooper":
        stated = re.fullmatch(r"\d{1,9}\.\d+", headers.text("time"))
        return bool(stated and float(stated[0]) * 1000 > ms + 1)
    return bool(headers.text("program") or headers.text("time") or headers.text("status"))


def _date(text: str) -> datetime | None:
    """Parse a replay's timestamp, or return None.

    A time with no zone is taken as UTC, so that it reads the same everywhere.
    """
    for form in (None, *_DATES):
        with contextlib.suppress(ValueError, OverflowError, OSError):
            if text.isdecimal():
                return datetime.fromtimestamp(int(text), UTC)
            date = datetime.strptime(text, form) if form else datetime.fromisoformat(text)
            return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None


FORMAT = Format("rawvf", N_("A replay as text"), write, REPLAYED, recognises, read)
