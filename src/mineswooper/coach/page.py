"""A review as one page that needs nothing else."""

from collections.abc import Iterable
from html import escape

from mineswooper.coach.moments import Moment
from mineswooper.pictures.svg import svg
from mineswooper.solver.analysis import odds_sheet

_PLAYED, _BETTER, _CLUE, _WRONG_MARK = "#e00024", "#00a63e", "#ffb400", "#a020f0"
_MOST_PICTURES = 30
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2433; background: #e9edf3;
       max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
header, section { background: #fff; border-radius: 12px; padding: 1rem 1.5rem; margin: 1rem 0 }
h1, h2 { margin: .3rem 0 } p { margin: .4rem 0 } svg { max-width: 100%; height: auto }
.key { color: #566074; font-size: 14px } .key span { white-space: nowrap; margin-right: 1rem }
.key i { display: inline-block; width: .7em; height: .7em; border: 3px solid; border-radius: 3px }
"""
_KEY = {_PLAYED: "played", _BETTER: "better", _CLUE: "clue", _WRONG_MARK: "wrong mark"}


def page(title: str, summary: list[str], moments: Iterable[Moment], count: int) -> str:
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in summary[1:])
    pictured = count - _MOST_PICTURES
    sections = [_section(moment, pictured=n >= pictured) for n, moment in enumerate(moments)]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>"
        f'<header><p class="key">{escape(title)}</p>'
        f"<h1>{escape(summary[0])}</h1>{paragraphs}</header>"
        f'{"".join(sections)}<p class="key">Reviewed by Mineswooper. Patches are (row, column), '
        "counted from 0 at the top left.</p></html>\n"
    )


def _section(moment: Moment, *, pictured: bool) -> str:
    analysis = moment.analysis
    outlines = dict.fromkeys(moment.proof.proof.clues if moment.proof else (), _CLUE)
    outlines |= dict.fromkeys(moment.wrong_marks, _WRONG_MARK)
    outlines |= {} if moment.better is None else {moment.better: _BETTER}
    outlines[moment.played] = _PLAYED
    picture = ""
    if pictured:
        used = [colour for colour in _KEY if colour in outlines.values()]
        key = "".join(f'<span><i style="color:{c}"></i> {_KEY[c]}</span> ' for c in used)
        sheet = odds_sheet(analysis)
        picture = f'{svg(sheet, outlines)}<p class="key">{key}</p>'
    words = f"<h2>{escape(moment.heading)}</h2><p>{escape(moment.full_text)}</p>"
    return f"<section>{words}{picture}</section>"
