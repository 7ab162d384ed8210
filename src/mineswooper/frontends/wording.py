"""Blocks as plain text, for the front ends that have nothing else."""

from mineswooper.app.view import Block, Calendar, Chart, Table, Text
from mineswooper.support.words import aligned


def block_text(block: Block) -> str:
    """A block that only takes input has none."""
    match block:
        case Text():
            return block.text
        case Chart():
            return f"{block.title}. {block.summary}"
        case Table():
            return aligned([block.headings, *block.rows] if any(block.headings) else block.rows)
        case Calendar():
            marks = dict.fromkeys(block.tried, "-") | dict.fromkeys(block.won, "*")
            weeks = [
                [f"{day or '':>2}{marks.get(day, '')}" for day in week] for week in block.weeks
            ]
            return f"{block.title} (* won, - tried)\n{aligned([block.headings, *weeks])}"
    return ""
