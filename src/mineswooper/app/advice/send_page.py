"""The Send page, which saves the coach's answer as a picture or copies a link to it."""

from mineswooper.app.advice.answer import PositionAnswer
from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.play.share_links import copy_code, noun_for
from mineswooper.app.view import Buttons, Dialog
from mineswooper.board.crop import Crop
from mineswooper.coach.answers import write_answer
from mineswooper.errors import IllegalMove
from mineswooper.formats.links import position_code
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.files import typed_path

_KINDS = (("A picture", ("png",)), ("A drawing", ("svg",)))
_KINDS_ON_A_PAGE = (("A picture", ("svg",)),)
"""Python in the page has no Pillow, so it writes SVG, which the browser turns into a PNG."""


def sending_page(display: Display, crop: Crop, answer: PositionAnswer) -> None:
    if (analysis := answer.analysis) is None:
        raise IllegalMove("correct the position first")

    def copy() -> None:
        display.show_page(None)
        copy_code(display, position_code(crop), "answer", "see the position and the coach's steps")

    def write(name: str) -> None:
        write_answer(typed_path(name), analysis, answer.lesson)
        display.say("The answer is saved.")

    def save() -> None:
        display.show_page(None)
        kinds = _KINDS_ON_A_PAGE if display.abilities.on_page else _KINDS
        dialog = Dialog(
            0, "save", "Save the answer", "The name of the file:", (), "answer.png", kinds
        )
        display.prompts.ask(dialog, write)

    ways = {
        MenuItem("picture", "Save a &picture", Call(save)): "The field, its odds and the steps.",
        MenuItem(
            "link", f"&Copy a {noun_for(display)}", Call(copy)
        ): "It opens this answer, step by step.",
    }
    tiles = Buttons(tuple(action_of(item, (), about) for item, about in ways.items()), "tiles")
    display.show_page(
        Note("", [display.close_page], (), [tiles], {}, "Send the answer", others=list(ways))
    )
