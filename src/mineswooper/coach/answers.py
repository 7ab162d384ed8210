"""The coach's answer about a position, as one picture."""

from textwrap import wrap

from mineswooper.board.crop import Crop
from mineswooper.board.position import MARKED
from mineswooper.coach.explanation.lessons import Lesson
from mineswooper.errors import BadField
from mineswooper.pictures.odds import certainty
from mineswooper.pictures.signs import Highlight, Sign
from mineswooper.pictures.svg import svg
from mineswooper.solver.analysis import Analysis, odds_sheet, thinned_odds
from mineswooper.support.files import AnyPath, extension_of, write_atomically

_LINE_LENGTH = 78


def check_picture_name(path: AnyPath) -> None:
    if extension_of(path) not in ("png", "svg"):
        raise BadField("a picture's name must end in .png or .svg")


def _code_for(shown: int, odds: int) -> int:
    """A mark that is right stays a mark, so that the mines yet to be marked stand out."""
    return shown if shown == MARKED and certainty(odds) else max(shown, odds)


def write_answer(path: AnyPath, analysis: Analysis, lesson: Lesson | None) -> None:
    """The odds, with the last step of the way on drawn over them and every step written below."""
    check_picture_name(path)
    position, sheet = analysis.position, odds_sheet(analysis)
    odds = thinned_odds(analysis)[0]
    steps = lesson.within(Crop.of(position)).steps if lesson else ()
    lines = [line for step in steps for line in wrap(str(step), _LINE_LENGTH)]
    target = []
    if lesson and lesson.safe:
        target = [Highlight(Sign.TARGET, (position.grid.patch_at(*lesson.patch),))]
        start = "inside the outer lines" if position.beyond else "the top left"
        lines.insert(0, f"The target is safe. Places are (row, column); (0, 0) is {start}.")
    if position.doubtful:
        lines.insert(0, "A pink ring may be misread, so nothing here rests on it.")
    if position.beyond:
        lines.insert(0, "The field may go on where it is hatched, and the answer allows for that.")
    lasting = {Sign.BEYOND: position.beyond, Sign.DOUBT: position.doubtful}
    backdrop = [
        Highlight(sign, tuple(sorted(patches))) for sign, patches in lasting.items() if patches
    ]
    sheet = sheet._replace(
        codes=bytes(map(_code_for, position.shown, odds)),
        caption="\n".join([sheet.caption, *lines]),
        highlights=(*backdrop, *(steps[-1].highlights if steps else ()), *target),
    )
    if extension_of(path) == "svg":
        write_atomically(path, svg(sheet).encode())
    else:
        from mineswooper.pictures.png import png

        write_atomically(path, png(sheet))
