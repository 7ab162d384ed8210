"""The `mineswooper analyze` command: prints the odds, the best move and a hint for a position."""

import json
import math
import os
import sys
from argparse import Namespace
from dataclasses import replace

from mineswooper.board.crop import Crop
from mineswooper.board.notation.printouts import FIELD_LABEL
from mineswooper.board.position import COVERED, MARKED
from mineswooper.cli.inputs import crop_given
from mineswooper.coach.answers import check_picture_name, write_answer
from mineswooper.coach.chances import win_chance
from mineswooper.coach.doubts import doubts_in_the_way, safe_without_edges
from mineswooper.coach.explanation.hint import hint
from mineswooper.coach.explanation.lessons import Lesson, way_on
from mineswooper.errors import Contradiction
from mineswooper.frontends.columns import folded, in_panels
from mineswooper.pictures.odds import Look, is_odds
from mineswooper.pictures.sheet import Sheet
from mineswooper.pictures.tiling import ODD
from mineswooper.solver.analysis import Analysis, analyze, odds_sheet
from mineswooper.solver.best_move import best_given
from mineswooper.support.words import listed, percent, place

_MOST_LISTED = 20
_WITHOUT_A_TOTAL = (
    "These hold whatever the mine total is. If this is the whole board, "
    "--mines N gives the total, and exact odds."
)

_HINT_KEYS = ("patch", "clues", "technique", "text")


def run(arguments: Namespace) -> None:
    if arguments.image:
        check_picture_name(arguments.image)
    crop, is_picture = crop_given(arguments)
    analysis = _analysed(crop, arguments.trust_marks)
    untrusting = analyze(analysis.position) if arguments.trust_marks else analysis
    preferred = safe_without_edges(crop) if is_picture or any(crop.doubts) else []
    lesson = way_on(untrusting, preferred=preferred)
    if arguments.image:
        write_answer(arguments.image, analysis, lesson)
    question = _question(crop)
    if arguments.json:
        print(_as_json(analysis, lesson, crop, is_preferred=bool(preferred)))
        if question:
            print(f"mineswooper: {question}", file=sys.stderr)
        return
    print(_as_text(_in_sight(analysis, crop), lesson and lesson.within(crop), crop))
    if question:
        print(folded(question))
    elif analysis.position.mines is None and not crop.cut:
        print(folded(_WITHOUT_A_TOTAL))


def _in_sight(analysis: Analysis, crop: Crop) -> Analysis:
    (top, left), visible = crop.corner, crop.visible
    chances = analysis.in_sight.reshape(analysis.probabilities.shape)[top:, left:]
    position = replace(visible, mines=analysis.position.mines)
    return Analysis(position, chances[: visible.height, : visible.width], analysis.exact)


def _question(crop: Crop) -> str:
    """Return a question about the cut sides or doubtful patches that keep any patch from being
    proved safe, with the command-line flags that answer it. It is empty if there are none.
    """
    doubts = doubts_in_the_way(crop)
    sides = [each for each in doubts if isinstance(each, str)]
    questions, flags = [], []
    if sides:
        questions.append(f"Is this the {listed(sides)} of the board?")
        flags.append(f"--cut {','.join(side for side in crop.cut if side not in sides) or 'none'}")
    if len(doubts) > len(sides):
        questions.append(f"Is the reading right at {listed(list(map(str, crop.doubtful)))}?")
        flags.append("--trust-reading")
    if not doubts:
        return ""
    note = " (--cut lists the sides that stay cut.)" if flags[0].startswith("--cut") else ""
    return f"{' '.join(questions)} If so, add {' '.join(flags)}: a cell is then safe.{note}"


def _analysed(crop: Crop, trust_marks: bool) -> Analysis:
    try:
        return analyze(crop.position, trust_marks)
    except Contradiction as error:
        if not crop.cut:
            raise
        places = listed([str(crop.shifted(clue)) for clue in error.clues])
        raise Contradiction(f"no layout fits the position: see the numbers at {places}") from None


def _as_json(whole: Analysis, lesson: Lesson | None, crop: Crop, *, is_preferred: bool) -> str:
    chosen = lesson.patch if lesson and is_preferred else None
    tip, best = hint(whole.position, chosen), chosen or best_given(whole)
    visible, lesson = _in_sight(whole, crop), lesson and lesson.within(crop)
    rows, tip = visible.probabilities.tolist(), tip and tip.within(crop)
    return json.dumps(
        {
            "exact": visible.exact,
            "probabilities": [[None if math.isnan(p) else p for p in row] for row in rows],
            "safe": sorted(visible.safe),
            "mines": sorted(visible.mines),
            "best": best and crop.shifted(best),
            "win_chance": None if whole.position.unread else win_chance(whole.position),
            "hint": tip and {key: getattr(tip, key) for key in _HINT_KEYS},
            "explanation": lesson and _as_data(lesson),
        }
    )


def _as_data(lesson: Lesson) -> dict[str, object]:
    parts = ("text", "clues", "safe", "mines", "supposing")
    steps = [{key: getattr(step, key) for key in parts} for step in lesson.steps]
    return {key: getattr(lesson, key) for key in ("patch", "safe", "pattern", "reason")} | {
        "steps": steps
    }


def _as_text(analysis: Analysis, lesson: Lesson | None, crop: Crop) -> str:
    sheet, shown = odds_sheet(analysis), crop.visible.shown
    marks = " An F in place of % is a flag." if MARKED in shown else ""
    caption = folded(f"{sheet.caption}.{marks} Cells are given as (row, column).")
    lines = [_table(sheet, shown), f"{FIELD_LABEL} {crop.header}", caption]
    for name, patches in (("Safe", analysis.safe), ("Mines", analysis.mines)):
        first = [str(patch) for patch in sorted(patches)[:_MOST_LISTED]]
        more = [f"{len(patches) - len(first)} more"] if len(patches) > len(first) else []
        lines.append(folded(f"{name}: {listed(first + more) or 'none proved'}", "  "))
    if lesson is None:
        lines.append(f"Every safe cell{' in sight' * any(crop.doubts)} is open.")
    else:
        chance = percent(analysis.probabilities[lesson.patch])
        named = f" ({lesson.match.pattern.title})" if lesson.match else ""
        where = place(lesson.patch)
        lines.append(
            f"Hint: open {where}{named}"
            if lesson.safe
            else f"Best move: {where}, at a risk of {chance}"
        )
        lines += [folded(f"{n}. {step}", "   ") for n, step in enumerate(lesson.steps, 1)]
    return "\n".join(lines)


def _table(sheet: Sheet, shown: bytes) -> str:
    coloured = bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()
    coloured = coloured and not os.environ.get("NO_COLOR")
    looks, pairs = sheet.looks(), list(zip(sheet.codes, shown, strict=True))
    cells = {pair: _cell(looks[pair[0]], *pair, coloured=coloured) for pair in set(pairs)}
    width, step = sheet.width, 4 if coloured else 5
    rows = [
        [cells[pair] for pair in pairs[start : start + width]]
        for start in range(0, len(pairs), width)
    ]
    labels = [f"{col:>{step - 1}} " for col in range(width)]
    return in_panels(rows, labels, 3, ODD if sheet.shape == "hex" else None)


def _cell(look: Look, code: int, shows: int, *, coloured: bool) -> str:
    if not is_odds(code):
        # A covered patch has no odds if it is doubtful.
        text = {0: ".", COVERED: "#", MARKED: "F"}.get(shows, str(shows))
        return f"\x1b[1m{text:>3}\x1b[0m " if coloured else f"{text:>4} "
    unit = "F" if shows == MARKED else "%"
    if not coloured:
        return f"{look.text:>4}{unit}"
    ink, fill = (";".join(map(str, bytes.fromhex(colour[1:]))) for colour in (look.ink, look.fill))
    return f"\x1b[38;2;{ink};48;2;{fill}m{look.text:>3}{unit}\x1b[0m"
