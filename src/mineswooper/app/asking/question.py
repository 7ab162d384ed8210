"""A position that the coach is asked about."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from mineswooper.app.asking.preview import FieldPicture
    from mineswooper.board.crop import Crop
    from mineswooper.support.files import AnyPath
    from mineswooper.vision.reading import Reading
    from mineswooper.vision.sampling import Pixels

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


class Unread(NamedTuple):
    """A screenshot in which the player has to point the field out."""

    screenshot: Pixels
    cause: str = ""


def from_picture(picture: AnyPath | bytes, mines: int | None = None) -> Question | Unread:
    from mineswooper.vision.reading import NoField, read_picture

    try:
        question = from_reading(read_picture(picture))
    except NoField as error:
        return Unread(error.pixels, str(error))
    return question if mines is None else question._replace(crop=question.crop.with_total(mines))


def from_reading(reading: Reading) -> Question:
    from mineswooper.app.asking.preview import FieldPicture

    return Question(reading.crop, "picture", FieldPicture.of(reading), reading.pixels)
