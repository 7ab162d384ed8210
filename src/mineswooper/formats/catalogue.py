"""The table of file formats by name, which the command line, the file reader and Save As use."""

from mineswooper.formats import board, evf, mbf, mine, native, rawvf, rows, tatham, url
from mineswooper.formats.format import Detail, Format
from mineswooper.messages import N_

_NATIVE = Format(
    native.NAME,
    N_("A Mineswooper game"),
    lambda record: native.write(record.playable(), record.ms or 0),
    frozenset(Detail),
    holds_any_form=True,
)
# A text is offered to them in this order.
_ALL = (
    _NATIVE,
    *mbf.FORMATS,
    *(each.FORMAT for each in (rows, mine, board, rawvf, tatham, evf, url)),
)
FORMATS = {each.name: each for each in _ALL}
