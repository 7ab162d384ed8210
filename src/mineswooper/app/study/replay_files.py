"""Dialogs for importing replay files into the history, and for exporting the history as CSV."""

from collections.abc import Callable
from functools import partial
from io import StringIO

from mineswooper.app.display import Display
from mineswooper.app.jobs import Job
from mineswooper.app.view import Dialog
from mineswooper.history.csv_export import write_csv
from mineswooper.history.database import History
from mineswooper.history.imports import import_files
from mineswooper.messages import _, ngettext
from mineswooper.support.cancellation import check_stop
from mineswooper.support.files import typed_path, write_atomically
from mineswooper.support.words import sentence

_FAULTS_TOLD = 3


def bring_in(
    display: Display,
    job: Job,
    history: History,
    encoding: str,
    then: Callable[[], None],
    place: str,
) -> None:
    def work(folder: str) -> str:
        faults: list[Exception] = []
        tally = import_files(
            history, [folder], lambda *_counts: check_stop(), faults.append, encoding
        )
        lines = [ngettext("Added {count} game.", "Added {count} games.", tally.added)]
        if tally.skipped:
            lines.append(
                _("Skipped {skipped}: here already, or not a finished game.", skipped=tally.skipped)
            )
        lines += tally.remarks
        if faults:
            lines.append(_("Could not read {failed}:", failed=tally.failed))
        return "\n".join([*lines, *(sentence(str(each)) for each in faults[:_FAULTS_TOLD])])

    def done(report: str) -> None:
        display.say("")
        then()
        display.prompts.inform(_("Import"), report)

    display.say(_("Importing..."))
    job.start(partial(work, str(typed_path(place))), done, partial(display.say, ""))


def ask_to_import(
    display: Display, job: Job, history: History, encoding: str, then: Callable[[], None]
) -> None:
    start = partial(bring_in, display, job, history, encoding, then)
    dialog = Dialog(0, "open", _("Import a folder of replays"), _("The folder:"))
    if display.abilities.on_page:  # A phone cannot choose a folder.
        dialog = dialog._replace(title=_("Import replays"), text=_("Choose as many as you like."))
    display.prompts.ask(
        dialog._replace(kind="folder") if display.abilities.window else dialog, start
    )


def ask_to_export(display: Display, history: History) -> None:
    def write(name: str) -> None:
        write_csv(history, text := StringIO())
        write_atomically(typed_path(name), text.getvalue().encode())
        display.prompts.inform(_("Export"), _("Your games are saved, a row for each."))

    filters = ((_("A table for spreadsheets"), ("csv",)),)
    dialog = Dialog(
        0, "save", _("Export games"), _("The name of the file:"), (), "games.csv", filters
    )
    display.prompts.ask(dialog, write)
