"""`mineswooper analyze`."""

import json
import math
import os
import sys
from argparse import Namespace
from pathlib import Path
from textwrap import wrap

from mineswooper.cli.inputs import read_given
from mineswooper.coach.explaining.lessons import Lesson, way_on
from mineswooper.coach.hints import hint
from mineswooper.errors import BadField
from mineswooper.frontends.columns import LINE_LENGTH, folded, in_panels
from mineswooper.pictures.odds import Look, is_odds, odds_codes, thinned
from mineswooper.pictures.sheet import Sheet
from mineswooper.pictures.svg import svg
from mineswooper.solver.analysis import Analysis, analyze, odds_sheet
from mineswooper.solver.guessing import best_given
from mineswooper.support.files import write_atomically
from mineswooper.support.words import listed, percent, place

_MOST_LISTED = 20


def run(arguments: Namespace) -> None:
    image = arguments.image and Path(arguments.image)
    if image and image.suffix.lower() not in (".png", ".svg"):
        raise BadField("the name after --image must end in .png or .svg")
    analysis = analyze(read_given(arguments).position, arguments.trust_marks)
    lesson = way_on(analysis if not arguments.trust_marks else analyze(analysis.position))
    if image:
        write_atomically(image, _picture(_explained(analysis, lesson), image.suffix.lower()))
    print(_as_json(analysis, lesson) if arguments.json else _as_text(analysis, lesson))


def _explained(analysis: Analysis, lesson: Lesson | None) -> Sheet:
    """The odds, with the last step of the way on drawn over them and every step written below."""
    sheet = odds_sheet(analysis)
    odds = thinned(odds_codes(analysis.probabilities, exact=analysis.exact), sheet.width)[0]
    sheet = sheet._replace(codes=bytes(map(max, analysis.position.shown, odds)))
    if lesson is None:
        return sheet
    lines = [line for step in lesson.steps for line in wrap(str(step), LINE_LENGTH)]
    return sheet._replace(
        caption="\n".join([sheet.caption, *lines]), shapes=lesson.steps[-1].shapes
    )


def _picture(sheet: Sheet, suffix: str) -> bytes:
    if suffix == ".svg":
        return svg(sheet).encode()
    from mineswooper.pictures.png import png

    return png(sheet)


def _as_json(analysis: Analysis, lesson: Lesson | None) -> str:
    tip = hint(analysis.position)
    rows = analysis.probabilities.tolist()
    return json.dumps(
        {
            "exact": analysis.exact,
            "probabilities": [[None if math.isnan(p) else p for p in row] for row in rows],
            "safe": sorted(analysis.safe),
            "mines": sorted(analysis.mines),
            "best": best_given(analysis),
            "hint": tip
            and {key: getattr(tip, key) for key in ("patch", "clues", "technique", "text")},
            "explanation": lesson and _as_data(lesson),
        }
    )


def _as_data(lesson: Lesson) -> dict[str, object]:
    parts = ("text", "clues", "safe", "mines", "supposing")
    steps = [{key: getattr(step, key) for key in parts} for step in lesson.steps]
    return {key: getattr(lesson, key) for key in ("patch", "safe", "pattern", "reason")} | {
        "steps": steps
    }


def _as_text(analysis: Analysis, lesson: Lesson | None) -> str:
    sheet = odds_sheet(analysis)
    lines = [_table(sheet), folded(f"{sheet.caption}. Patches are given as (row, column).")]
    for name, patches in (("Safe", analysis.safe), ("Mines", analysis.mines)):
        shown = [str(patch) for patch in sorted(patches)[:_MOST_LISTED]]
        more = [f"{len(patches) - len(shown)} more"] if len(patches) > len(shown) else []
        lines.append(folded(f"{name}: {listed(shown + more) or 'none proved'}", "  "))
    if lesson is None:
        lines.append("Every safe patch is open.")
    else:
        chance = percent(analysis.probabilities[lesson.patch])
        named = f" ({lesson.match.pattern.title})" if lesson.match else ""
        where = place(lesson.patch)
        lines.append(
            f"Hint: probe {where}{named}"
            if lesson.safe
            else f"Best move: {where}, at a risk of {chance}"
        )
        lines += [folded(f"{n}. {step}", "   ") for n, step in enumerate(lesson.steps, 1)]
    if analysis.position.mines is None:
        lines.append("These hold whatever the mine total is. --mines N gives it, and exact odds.")
    return "\n".join(lines)


def _table(sheet: Sheet) -> str:
    coloured = bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()
    coloured = coloured and not os.environ.get("NO_COLOR")
    cells = {
        code: _coloured(look, is_odds(code)) if coloured else _plain(look, is_odds(code))
        for code, look in sheet.looks().items()
    }
    width, step = sheet.width, 4 if coloured else 5
    rows = [
        [cells[code] for code in sheet.codes[start : start + width]]
        for start in range(0, len(sheet.codes), width)
    ]
    return in_panels(rows, [f"{col:>{step - 1}} " for col in range(width)], margin=3)


def _plain(look: Look, odds: bool) -> str:
    return f"{look.text:>4}%" if odds else f"{look.text or '.':>4} "


def _coloured(look: Look, odds: bool) -> str:
    if not odds:
        return f"\x1b[1m{look.text or '.':>3}\x1b[0m "
    ink, fill = (";".join(map(str, bytes.fromhex(colour[1:]))) for colour in (look.ink, look.fill))
    return f"\x1b[38;2;{ink};48;2;{fill}m{look.text:>3}%\x1b[0m"
