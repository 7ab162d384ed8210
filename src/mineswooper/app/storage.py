"""Games to and from files."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from mineswooper.app.asking.question import Question
from mineswooper.app.minefield import MineField
from mineswooper.errors import BadFile, Contradiction, TooHard
from mineswooper.formats import native
from mineswooper.support.arguments import wrong_type
from mineswooper.support.files import STANDARD_STREAM, AnyPath, display_name, write_atomically

if TYPE_CHECKING:
    from mineswooper.formats.record import Record


def save(field: MineField, path: AnyPath) -> None:
    """Write a game with its layout, moves and times. A failure leaves the old file whole."""
    if not isinstance(field, MineField):
        raise wrong_type("a MineField", field)
    write_atomically(path, native.write(field.game, field.clock.ms))
    field.file_name, field.unsaved = Path(path), False


def load(path: AnyPath) -> MineField:
    """Open a saved game, a replay or a board. Its clock goes on at the next move."""
    from mineswooper.formats.reading import read_file

    return _field_in_file(read_file(path), path)


def from_file(path: AnyPath, mines: int | None = None) -> MineField | Question:
    """Open a game as `load` does, or a position to ask about."""
    from mineswooper.formats.reading import read_file

    record = read_file(path, mines, with_slips=True)
    return _question_of(record) if record.game is None else _field_in_file(record, path)


def _field_in_file(record: Record, path: AnyPath) -> MineField:
    try:
        field = _field_of(record)
    except BadFile as error:
        raise BadFile(f"{display_name(path)}: {error}") from None
    # Save must never overwrite another program's file with our format.
    if record.format == native.NAME and path != STANDARD_STREAM:
        field.file_name = Path(path)
    return field


def from_text(text: str) -> MineField | Question:
    """Open what was pasted: a link, a code, or anything that a text file may hold."""
    from mineswooper.formats.links import is_link
    from mineswooper.formats.reading import read

    if is_link(text):
        return from_link(text)
    try:
        record = read(text.encode(errors="replace"), with_slips=True)
    except BadFile as error:
        raise BadFile(f"cannot open what was pasted: {error}") from None
    return _question_of(record) if record.game is None else _field_of(record)


def from_link(text: str) -> MineField | Question:
    from mineswooper.formats import links

    game, crop, ghost = links.read(text)
    if game is None:
        assert crop is not None
        return Question(crop, "link")
    field = MineField(game, game.log[-1].ms if game.log else 0)
    field.ghost, field.wants_review = ghost, bool(game.log)
    return field


def made_up_game(question: Question) -> MineField | None:
    """A game on a random deal that fits a typed position. None if it has doubts, or none fits."""
    from mineswooper.deal.fitting import layout_fitting
    from mineswooper.formats.record import game_showing

    if question.source != "text" or any(question.crop.doubts):
        return None
    try:
        layout = layout_fitting(position := question.crop.position)
    except (Contradiction, TooHard):
        return None
    game = game_showing(position, layout, invented=True) if 0 in layout else None
    return None if game is None else MineField(game)


def _question_of(record: Record) -> Question:
    return Question(record.crop, "text", remark=record.remark)


def _field_of(record: Record) -> MineField:
    field = MineField(record.playable(), record.ms or 0)
    field.remark = record.remark
    return field
