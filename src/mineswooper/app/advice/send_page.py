"""The Send page, which saves the coach's answer as a picture or copies a link to it."""

from mineswooper.app.advice.answer import PositionAnswer
from mineswooper.app.display import Display
from mineswooper.app.note import Note, action_of
from mineswooper.app.play.share_links import copy_code
from mineswooper.app.view import Buttons, Dialog, Filters
from mineswooper.board.crop import Crop
from mineswooper.coach.answers import write_answer
from mineswooper.errors import IllegalMove
from mineswooper.formats.links import position_code
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.files import typed_path


def sending_page(display: Display, crop: Crop, answer: PositionAnswer) -> None:
    if (analysis := answer.analysis) is None:
        raise IllegalMove(_("correct the position first"))

    def copy() -> None:
        display.show_page(None)
        copy_code(
            display,
            position_code(crop),
            _("With it, a friend can see the position and the coach's steps."),
        )

    def write(name: str) -> None:
        write_answer(typed_path(name), analysis, answer.lesson)
        display.say(_("The answer is saved."))

    def save() -> None:
        display.show_page(None)
        kinds: Filters = ((_("A picture"), ("png",)), (_("A drawing"), ("svg",)))
        if display.abilities.on_page:  # It has no Pillow, so the browser turns an SVG into a PNG.
            kinds = ((_("A picture"), ("svg",)),)
        dialog = Dialog(
            0, "save", _("Save the answer"), _("The name of the file:"), (), "answer.png", kinds
        )
        display.prompts.ask(dialog, write)

    copying = _("&Copy a link") if display.abilities.on_page else _("&Copy a code")
    ways = {
        MenuItem("picture", _("Save a &picture"), Call(save)): _(
            "The board, its odds and the steps."
        ),
        MenuItem("link", copying, Call(copy)): _("It opens this answer, step by step."),
    }
    tiles = Buttons(tuple(action_of(item, (), about) for item, about in ways.items()), "tiles")
    display.show_page(
        Note("", [display.close_page], (), [tiles], {}, _("Send the answer"), others=list(ways))
    )
