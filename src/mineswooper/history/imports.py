"""Imports replay files, folders of them, and exported histories into the player's history."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mineswooper.engine.states import Status
from mineswooper.errors import BadFile, MineswooperError
from mineswooper.formats.reader import read_file
from mineswooper.formats.record import Record
from mineswooper.game.measures import measure
from mineswooper.history.database import History
from mineswooper.history.entries import Entry, entry_for
from mineswooper.history.games import add_missing
from mineswooper.history.merge import Merged, is_history, merge
from mineswooper.history.names import mend_names, remarks_on
from mineswooper.messages import _
from mineswooper.support.collector import not_collecting
from mineswooper.support.files import display_name
from mineswooper.support.text import UNREADABLE

_FILES_A_TRANSACTION = 128


class ImportReport(NamedTuple):
    added: int
    skipped: int
    """Games that were there already, and files that hold no finished game."""
    failed: int
    remarks: Sequence[str] = ()
    """About players' names that were mended, or could not be read."""


def import_files(
    history: History,
    places: Iterable[str],
    progress: Callable[[int, int], None],
    failure: Callable[[BadFile], None],
    encoding: str = "utf-8",
) -> ImportReport:
    """Import the games in some files and folders, and report how many were added, skipped or
    failed. An exported history counts once for each game in it.
    """
    found = [path for place in places for path in _files_in(place)]
    paths, added, skipped, failed = [], 0, 0, 0
    for path in found:
        if not is_history(path):
            paths.append(path)
            continue
        try:
            merged = merge(history, path)
        except BadFile as error:
            merged = Merged(0, 0, [error])
        added, skipped = added + merged.added, skipped + merged.skipped
        failed += len(merged.refused)
        for refusal in merged.refused:
            failure(refusal)
    replays = _import_replays(history, paths, progress, failure, encoding)
    return ImportReport(
        added + replays.added, skipped + replays.skipped, failed + replays.failed, replays.remarks
    )


def _import_replays(
    history: History,
    paths: list[str | Path],
    progress: Callable[[int, int], None],
    failure: Callable[[BadFile], None],
    encoding: str,
) -> ImportReport:
    added = failed = count = 0
    mended: set[str] = set()
    unreadable: dict[str, str | Path] = {}
    for start in range(0, len(paths), _FILES_A_TRANSACTION):
        batch = paths[start : start + _FILES_A_TRANSACTION]
        with not_collecting():
            results = [(path, result) for path in batch for result in _results(path, encoding)]
        entries = [(path, result) for path, result in results if isinstance(result, Entry)]
        unreadable |= {
            e.columns["player"]: p for p, e in entries if UNREADABLE in e.columns["player"]
        }
        mended |= mend_names(history, (entry for _path, entry in entries))
        added += add_missing(history, (entry for _path, entry in entries))
        for error in (result for _path, result in results if isinstance(result, BadFile)):
            failed += 1
            failure(error)
        count += len(results)
        progress(start + len(batch), len(paths))
    remarks = [*sorted(mended), *remarks_on(history, unreadable, encoding)]
    return ImportReport(added, count - added - failed, failed, remarks)


def _files_in(place: str) -> list[str | Path]:
    if not os.path.isdir(place):  # noqa: PTH112 - Path raises on a name that is too long
        return [place]
    return sorted(p for p in Path(place).rglob("*") if p.is_file() and not p.name.startswith("."))


def _results(path: str | Path, encoding: str) -> Iterator[Entry | BadFile | None]:
    """Yield, for each game in a file, its history entry, an error if it is unreadable, or None if
    it is not a real, finished game.
    """
    try:
        first = read_file(path, encoding=encoding)
    except BadFile as error:
        yield error
        return
    yield _entry(first)
    for number, read in enumerate(first.others, 2):
        try:
            yield _entry(read())
        except MineswooperError as error:
            yield BadFile(
                _(
                    "{file}, game {number}: {cause}",
                    file=display_name(path),
                    number=number,
                    cause=error,
                )
            )


def _entry(record: Record) -> Entry | None:
    if record.game is None or record.ms is None or record.game.status is Status.PLAYING:
        return None
    if record.game.start.invented:
        return None
    return entry_for(record.game, measure(record.game, record.ms), imported=True)
