"""A position from another game that the player wants advice on, and how to get one from a
screenshot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from mineswooper.errors import Contradiction, TooHard
from mineswooper.library.minefield import MineField

if TYPE_CHECKING:
    from mineswooper.app.advice.preview import FieldPicture
    from mineswooper.board.crop import Crop
    from mineswooper.support.files import AnyPath
    from mineswooper.vision.geometry import Pixels
    from mineswooper.vision.reader import Reading

Source = Literal["picture", "text", "link", "hand"]


class Question(NamedTuple):
    crop: Crop
    source: Source
    picture: FieldPicture | None = None
    """The field as it looks in the player's screenshot."""
    screenshot: Pixels | None = None
    """The whole screenshot, for marking the field in it again. It is not stored."""
    remark: str = ""
    """How an unusual text was read."""

    @property
    def is_playable(self) -> bool:
        """Whether the position can be played on here: it is not from a screenshot, and no part of
        it is in doubt.
        """
        return self.source != "picture" and not any(self.crop.doubts)


class Unread(NamedTuple):
    """A screenshot in which the player must point out the field, usually because none was found
    automatically.
    """

    screenshot: Pixels
    cause: str = ""


def from_picture(picture: AnyPath | bytes, mines: int | None = None) -> Question | Unread:
    from mineswooper.vision.reader import NoField, read_picture

    try:
        question = from_reading(read_picture(picture))
    except NoField as error:
        return Unread(error.pixels, str(error))
    return question if mines is None else question._replace(crop=question.crop.with_total(mines))


def from_reading(reading: Reading) -> Question:
    from mineswooper.app.advice.preview import FieldPicture

    return Question(reading.crop, "picture", FieldPicture.of(reading), reading.pixels)


def made_up_game(question: Question) -> MineField | None:
    """Return a game that shows the position, with mines laid at random to fit it, or None if there
    can be no such game.
    """
    from mineswooper.deal.consistent_layout import layout_fitting
    from mineswooper.formats.record import game_showing

    if not question.is_playable:
        return None
    try:
        layout = layout_fitting(position := question.crop.position)
    except (Contradiction, TooHard):
        return None
    game = game_showing(position, layout, invented=True) if 0 in layout else None
    return None if game is None else MineField(game)
