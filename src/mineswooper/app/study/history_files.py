"""Game > History: exports the whole history of games to a file, and imports one from another
device.
"""

import contextlib
from collections.abc import Callable
from pathlib import Path

from mineswooper.app.display import Display
from mineswooper.app.jobs import Jobs
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.recorder import Recorder
from mineswooper.app.view import Action, Dialog, Filters
from mineswooper.errors import CannotWrite
from mineswooper.messages import _, ngettext
from mineswooper.mvc import Call, MenuItem
from mineswooper.support.files import typed_path

_WORTH_KEEPING = 5


def _filters() -> Filters:
    return ((_("A Mineswooper history"), ("sqlite",)),)


class Carrier:
    def __init__(
        self,
        display: Display,
        jobs: Jobs,
        recorder: Recorder,
        settings: SettingsFile,
        on_added: Callable[[], None],
    ) -> None:
        self._display, self._recorder, self._on_added = display, recorder, on_added
        self._settings, self._job = settings, jobs.new()

    def items(self) -> list[MenuItem]:
        return [
            MenuItem("export-history", _("&Export it all to a file"), Call(self._ask_to_export)),
            MenuItem(
                "import-history", _("&Import another device's history"), Call(self._ask_to_import)
            ),
        ]

    def takes(self, path: Path) -> bool:
        """If an opened file is an exported history, import it and return True."""
        from mineswooper.history.merge import is_history

        if taken := is_history(path):
            self.bring_in(str(path))
        return taken

    def offer_safekeeping(self) -> None:
        """Warn that the browser may clear the history, and offer to export it.

        This is shown once there are five games, and again whenever their number doubles.
        """
        from mineswooper.history.statistics import totals

        games = totals(self._recorder.up_to_date()).games
        if games < max(_WORTH_KEEPING, 2 * self._settings.current.offered_keeping_at):
            return
        with contextlib.suppress(CannotWrite):
            self._settings.update(offered_keeping_at=games)
        risk = ngettext(
            "This browser may clear your {count} game if you stay away for a week.",
            "This browser may clear your {count} games if you stay away for a week.",
            games,
        )
        advice = _(
            "To keep them, install this page: choose Add to Home Screen, or Install, in the "
            "browser's menu. Or export them to a file, which any Mineswooper can import."
        )
        text = f"{risk} {advice}"
        actions = Action("export", _("&Export them")), Action("cancel", _("&Not now"))
        dialog = Dialog(0, "choice", _("Keep your games"), text, actions)
        self._display.prompts.ask(
            dialog, lambda name: self._ask_to_export() if name == "export" else None
        )

    def bring_in(self, place: str) -> None:
        from mineswooper.app.study.replay_files import bring_in

        history, encoding = self._recorder.up_to_date(), self._settings.current.encoding
        bring_in(self._display, self._job, history, encoding, self._on_added, place)

    def _ask_to_import(self) -> None:
        text = _("A history that Mineswooper exported. Its games are added to yours.")
        dialog = Dialog(0, "open", _("Import a history"), text, filters=_filters())
        self._display.prompts.ask(dialog, self.bring_in)

    def _ask_to_export(self) -> None:
        from mineswooper.history.merge import FILE_NAME, export

        def write(name: str) -> None:
            export(self._recorder.up_to_date(), typed_path(name))
            self._display.say(_("Exported. Open that file in Mineswooper on your other device."))

        title, text = _("Export your history"), _("The name of the file:")
        self._display.prompts.ask(Dialog(0, "save", title, text, (), FILE_NAME, _filters()), write)
