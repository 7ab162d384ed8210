"""The position editor: a card that sets what one patch shows, and a page for the field's size, mine
total, shape and cut-off sides.
"""

from collections.abc import Callable, Sequence
from functools import partial

from mineswooper.app.display import Display
from mineswooper.app.note import Note
from mineswooper.app.slides import buttons
from mineswooper.app.view import Block, Field, Highlight, Sign, Text
from mineswooper.board.crop import Crop
from mineswooper.board.grid import Grid, RowCol
from mineswooper.board.position import COVERED, MARKED
from mineswooper.board.sides import SIDES
from mineswooper.errors import BadField, MineswooperError
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.words import place, sentence

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_FIELDS = {"width": N_("Width"), "height": N_("Height"), "mines": N_("Mines in all")}
_FORMS = {"hex": N_("Its cells are hexagons"), "wrap": N_("The board wraps around at its edges")}
_GOES_ON = {
    "top": N_("The top is cut off"),
    "bottom": N_("The bottom is cut off"),
    "left": N_("The left is cut off"),
    "right": N_("The right is cut off"),
}


def editor_card(
    crop: Crop,
    chosen: RowCol,
    offers: Sequence[MenuItem],
    put: Callable[[int], None],
    choose: Callable[[RowCol], None],
) -> Note:
    def step(down: int, right: int) -> None:
        row, col = chosen[0] + down, chosen[1] + right
        if 0 <= row < crop.visible.height and 0 <= col < crop.visible.width:
            choose((row, col))

    numbers = [MenuItem(f"is-{n}", str(n), Call(put, n), (str(n),)) for n in range(1, COVERED)]
    plain = [
        MenuItem("blank", _("Blank"), Call(put, 0), ("0",)),
        MenuItem("covered", _("&Covered"), Call(put, COVERED), ("C",)),
        MenuItem("mark", _("Flagged"), Call(put, MARKED), ("F",)),
    ]
    # These take the place of the board's own keys, whose cursor follows the pointer.
    arrows = [MenuItem(name, name, Call(step, *by)) for name, by in _STEPS.items()]
    blocks = [*buttons(numbers), *buttons(plain), *buttons(offers)]
    highlights = [Highlight(Sign.PLAYED, (crop.outward(chosen),))]
    leaving = offers[-1]._replace(name="close", label=_("Close"), keys=())
    others = [*numbers, *plain, *arrows, *offers]
    return Note(
        "",
        [leaving],
        highlights,
        blocks,
        {},
        _("What is in this cell?"),
        place(chosen),
        others=others,
    )


class FieldPage:
    def __init__(
        self,
        display: Display,
        crop: Crop,
        adopt: Callable[[Crop], None],
        others: Sequence[MenuItem],
    ) -> None:
        self._display, self._crop, self._adopt, self._others = display, crop, adopt, others
        values = {name: getattr(crop.visible, name) for name in _FIELDS}
        self._typed = {name: "" if value is None else str(value) for name, value in values.items()}
        self._form = set(crop.visible.grid.form.split())

    def show(self) -> None:
        try:
            is_cut, possible = bool(self._as_typed().cut), True
            verdict = _("A total counts only for a whole board.") if is_cut else ""
        except MineswooperError as error:
            verdict, possible = sentence(str(error)), False
        sides = () if self._form else SIDES
        switches = [*map(self._form_switch, _FORMS), *map(self._side_switch, sides)]
        blocks: list[Block] = [
            Field(
                name, _(label), self._typed[name], "number", _("Unknown") if name == "mines" else ""
            )
            for name, label in _FIELDS.items()
        ]
        blocks += [block for each in switches for block in buttons([each])]
        blocks += [Text(verdict), *buttons(self._others)]
        accept = Call(lambda: self._adopt(self._as_typed()))
        offers = [
            MenuItem("ok", _("&OK"), accept, ("Return",), lambda: possible),
            self._display.close_page._replace(label=_("Cancel")),
        ]
        inputs = {name: partial(self._type, name) for name in _FIELDS}
        others = [*switches, *self._others]
        note = Note("", offers, (), blocks, inputs, _("Size and mines"), others=others)
        self._display.show_page(note)

    def _type(self, name: str, text: str) -> None:
        self._typed[name] = text.strip()
        self.show()

    def _form_switch(self, name: str) -> MenuItem:
        def toggle() -> None:
            self._form ^= {name}
            self.show()

        return MenuItem(name, _(_FORMS[name]), Call(toggle), checked=lambda: name in self._form)

    def _side_switch(self, side: str) -> MenuItem:
        def toggle() -> None:
            self._crop = self._crop.with_side(side, goes_on=not is_cut)
            self.show()

        is_cut, label = side in self._crop.cut, _(_GOES_ON[side])
        return MenuItem(f"cut-{side}", label, Call(toggle), checked=lambda: is_cut)

    def _as_typed(self) -> Crop:
        typed = self._typed
        for name, text in typed.items():
            if not (text.isdecimal() and len(text) < 9) and (text or name != "mines"):
                raise BadField(_('"{box}" must be a whole number', box=_(_FIELDS[name])))
        grid = Grid(int(typed["width"]), int(typed["height"])).in_form(" ".join(self._form))
        crop = self._crop.resized(grid).with_total(int(typed["mines"]) if typed["mines"] else None)
        if (crop.visible.mines or 0) > crop.position.grid.area:
            raise BadField(_("there cannot be more mines than cells"))
        return crop
