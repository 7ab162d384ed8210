"""Reading the file that a subcommand was given."""

import sys
from argparse import Namespace
from dataclasses import replace

from mineswooper.board.crop import Crop
from mineswooper.errors import BadField, BadFile
from mineswooper.formats.reader import IsPicture, read_file
from mineswooper.formats.record import Record
from mineswooper.support.words import listed, one_of


def read_given(arguments: Namespace) -> Record:
    """Read the file argument. Any remark on how it was read goes to standard error."""
    mines = getattr(arguments, "mines", None)
    if mines is not None and mines < 0:
        raise BadField(f"the number of mines cannot be {mines}")
    record = read_file(arguments.file, mines, encoding=arguments.encoding)
    if record.remark:
        _remark(record.remark)
    return record


def picture_given(arguments: Namespace, picture: str | bytes) -> Crop:
    from mineswooper.vision.reader import NoField, read_picture

    try:
        return read_picture(picture, corners=arguments.corners, size=arguments.size).crop
    except NoField as error:
        if arguments.corners or error.is_lost_game:
            raise
        advice = "to point the board out, give --corners LEFT,TOP,RIGHT,BOTTOM and --size WxH"
        raise BadFile(f"{error}; {advice}") from None


def crop_given(arguments: Namespace) -> tuple[Crop, bool]:
    """Read the file argument as a `Crop`, and apply `--mines`, `--cut` and `--trust-reading`.

    Also return whether the file was a picture.
    """
    try:
        crop, is_picture = read_given(arguments).crop, False
    except IsPicture as picture:
        crop = picture_given(arguments, picture.data if arguments.file == "-" else arguments.file)
        is_picture = True
    if not is_picture and (arguments.corners or arguments.size):
        raise BadField("--corners and --size are for a picture")
    crop = crop if arguments.mines is None else crop.with_total(arguments.mines)
    crop = crop if arguments.cut is None else crop.with_cut(arguments.cut)
    crop = replace(crop, doubtful=()) if arguments.trust_reading else crop
    tell_doubts(crop)
    if crop.cut and arguments.mines is not None:
        _remark("a total counts only for a whole board; if this is one, add --cut none")
    return crop, is_picture


def tell_doubts(crop: Crop) -> None:
    from mineswooper.coach.doubts import possible_totals

    if crop.cut:
        _remark(f"the board may go on past the {listed(crop.cut)}")
    if crop.doubtful:
        places = listed(list(map(str, crop.doubtful)))
        _remark(f"the picture may be misread at {places}, so nothing is proved from there")
    if crop.visible.mines is None and (totals := possible_totals(crop)):
        flags = one_of([f"--mines {total}" for total in totals])
        _remark(f"the count of mines is in doubt, so it is not used; to settle it, give {flags}")


def _remark(text: str) -> None:
    print(f"mineswooper: {text}", file=sys.stderr)
