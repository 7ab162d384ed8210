"""Stores the last position that the player asked about, with any corrections.

See `docs/formats.md`. Every change is stored, because a phone may discard the browser tab while the
player looks at the other game.
"""

from __future__ import annotations

import base64
import json
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from mineswooper.app.advice.question import Question, Source
from mineswooper.errors import BadFile, NewerFormat
from mineswooper.messages import _
from mineswooper.support import safe_json
from mineswooper.support.files import make_folder, read_bytes, write_atomically

if TYPE_CHECKING:
    from mineswooper.app.advice.preview import FieldPicture

VERSION = 1


class QuestionStore:
    def __init__(self, data_folder: Path | None) -> None:
        """Keep the question in `data_folder`, or only in memory if that is None, as it is for
        scripted play.
        """
        self._path = data_folder and data_folder / "question.json"
        self._question: Question | None = None
        self._picture_entry: dict[str, object] | None = None
        self.has_one = self._path is not None and self._path.is_file()

    @property
    def was_asked(self) -> bool:
        """Whether a question has been shown since the launch."""
        return self._question is not None

    def keep(self, question: Question, *, is_open: bool) -> None:
        from mineswooper.formats.links import position_code

        before, self._question, self.has_one = self._question, question, True
        if self._path is None:
            return
        if before is None or before.picture is not question.picture:
            self._picture_entry = question.picture and _entry_of(question.picture)
        document = {
            "version": VERSION,
            "open": is_open,
            "source": question.source,
            "code": position_code(question.crop),
            "picture": self._picture_entry,
        }
        make_folder(self._path.parent)
        write_atomically(self._path, json.dumps(document).encode(), durable=False)

    def last(self) -> Question:
        return self._question or _question_in(self._document())

    def left_open(self) -> Question | None:
        """The question that was on screen when the last run ended. None if its file is damaged."""
        try:
            document = self._document() if self.has_one else {}
            return _question_in(document) if document.get("open") else None
        except BadFile:
            return None

    def _document(self) -> dict[str, Any]:
        assert self._path is not None
        try:
            document = dict(safe_json.loads(read_bytes(self._path)))
            is_newer = document["version"] > VERSION
        except (ValueError, TypeError, KeyError, RecursionError):
            raise BadFile(_("the last position cannot be read: its file is damaged")) from None
        if is_newer:
            raise NewerFormat(_("the last position was stored by a newer Mineswooper"))
        return document


def _entry_of(picture: FieldPicture) -> dict[str, object]:
    height, width = picture.pixels.shape[:2]
    rgb = base64.b64encode(zlib.compress(picture.pixels.tobytes(), 1)).decode()
    return {"width": width, "height": height, "side": picture.side, "rgb": rgb}


def _question_in(document: dict[str, Any]) -> Question:
    from mineswooper.formats import links

    try:
        crop, source = links.read(document["code"]).crop, document["source"]
        if crop is None or source not in get_args(Source):
            raise ValueError(source)
        return Question(crop, source, document["picture"] and _picture_in(document["picture"]))
    except (ValueError, TypeError, KeyError, OverflowError, zlib.error):
        raise BadFile(_("the last position cannot be read: its file is damaged")) from None


def _picture_in(entry: dict[str, Any]) -> FieldPicture:
    import numpy as np

    from mineswooper.app.advice.preview import FieldPicture
    from mineswooper.support.picture_files import MOST_PIXELS

    rgb = zlib.decompressobj().decompress(base64.b64decode(entry["rgb"]), 3 * MOST_PIXELS)
    pixels = np.frombuffer(rgb, np.uint8).reshape(entry["height"], entry["width"], 3)
    return FieldPicture(pixels, int(entry["side"]))
