"""Renders a game's review as one self-contained HTML page."""

from collections.abc import Iterable
from html import escape

from mineswooper.coach.explanation.steps import Step
from mineswooper.coach.moments import Moment
from mineswooper.pictures.sheet import Sheet
from mineswooper.pictures.signs import SIGN_COLOURS, ink_on
from mineswooper.pictures.svg import svg

MOST_MOMENTS = 30
_STYLE = """
body { font: 17px/1.6 system-ui, sans-serif; color: #1d2433; background: #e9edf3;
       max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
header, section { background: #fff; border-radius: 14px; padding: 1rem 1.5rem; margin: 1rem 0 }
h1, h2 { margin: .3rem 0; line-height: 1.25 } p { margin: .4rem 0 }
.faint { color: #566074; font-size: 14px }
.steps { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)) }
figure { margin: 0 } svg { max-width: 100%; height: auto; border-radius: 8px }
mark { border-radius: 5px; padding: 0 .25em; font-weight: 600 }
"""


def page(title: str, summary: list[str], sections: Iterable[str]) -> str:
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in summary[1:])
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>"
        f'<header><p class="faint">{escape(title)}</p>'
        f"<h1>{escape(summary[0])}</h1>{paragraphs}</header>"
        f'{"".join(sections)}<p class="faint">Reviewed by Mineswooper.</p></html>\n'
    )


def section(moment: Moment) -> str:
    """Return the HTML for one key moment of a game.

    Each step has its own picture, cropped to the patches that matter.
    """
    position, (lead, *steps) = moment.position, moment.steps
    sheet = position.grid.sheet(position.shown)
    pointed_at = [patch for step in steps for each in step.highlights for patch in each.patches]
    figures = [
        _figure(
            sheet._replace(highlights=lead.highlights),
            lead,
            [p for s in lead.highlights for p in s.patches],
        )
    ]
    figures += [
        _figure(sheet._replace(highlights=step.highlights, dimmed=True), step, pointed_at)
        for step in steps
    ]
    seconds = moment.judged.move.ms / 1000
    when = f"At {seconds:.1f} s. {moment.stakes}"
    heading = f'<h2>{escape(moment.heading)}</h2><p class="faint">{escape(when)}</p>'
    return f'<section>{heading}<div class="steps">{"".join(figures)}</div></section>'


def _figure(sheet: Sheet, step: Step, around: list[int]) -> str:
    words = (
        f'<mark style="background:{SIGN_COLOURS[sign]};color:{ink_on(sign)}">{escape(text)}</mark>'
        if sign
        else escape(text)
        for text, sign, *_ in step.phrases
    )
    picture = f'<div role="img" aria-label="{escape(str(step))}">{svg(sheet.cropped(around))}</div>'
    return f"<figure>{picture}<figcaption>{''.join(words)}</figcaption></figure>"
