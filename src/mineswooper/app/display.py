"""The state of the screen: board, status line, cards, page and dialogs.

Helpers change it, and `Publisher` turns it into a View.
"""

from mineswooper.app.host import Abilities
from mineswooper.app.note import Note
from mineswooper.app.prompts import Prompts
from mineswooper.app.scene import Scene
from mineswooper.app.wordings import Wordings
from mineswooper.messages import _
from mineswooper.mvc import Call, MenuItem


class Display:
    def __init__(self, scene: Scene, abilities: Abilities) -> None:
        self.scene = scene
        self.abilities = abilities
        self.prompts = Prompts()
        self.status = ""
        self.card: Note | None = None
        self.result: Note | None = None
        self.page: Note | None = None
        self.home: Note | None = None
        self.clipboard = ""
        self.sound = ""
        self.news: list[str] = []

    @property
    def close_card(self) -> MenuItem:
        return MenuItem("close", _("Close"), Call(self.show_card, None))

    @property
    def close_page(self) -> MenuItem:
        return MenuItem("close", _("Close"), Call(self.show_page, None))

    @property
    def notes(self) -> list[Note]:
        """The page, card and result that are on screen, from the front to the back."""
        apart = self.result is not None and self.result.apart
        beside = (self.result, self.card) if apart else (self.card, self.result)
        return [note for note in (self.page, *beside) if note is not None]

    def worded(self, message: Wordings | str) -> str:
        """Translate a message, in the wording that suits the front end and the game on show."""
        if isinstance(message, str):
            return _(message)
        pearce = self.scene.game.start.rules.has_pearces_words
        return message.chosen(touch=self.abilities.touch, pearce=pearce)

    def say(self, status: str) -> None:
        self.status = status
        self._tell("status")

    def show_card(self, note: Note | None) -> None:
        self.card = note
        self.scene.highlights, self.scene.dimmed = (
            (note.highlights, note.dims) if note else ((), False)
        )
        self._tell("card")

    def show_result(self, note: Note | None) -> None:
        self.result = note
        self._tell("result")

    def show_page(self, note: Note | None) -> None:
        self.page = note

    def leaving_page(self, item: MenuItem) -> MenuItem:
        """Return the same action, made to close the page first."""

        def leave() -> None:
            self.show_page(None)
            item.command.execute()

        return item._replace(command=Call(leave))

    def copy(self, text: str, title: str, remark: str) -> None:
        self.clipboard = text
        if self.abilities.window:
            self.say(_("Copied.") + f" {remark}")
        else:  # Not every terminal lets a program copy, so it is shown too.
            self.prompts.inform(title, f"{remark}\n{text}")

    def share(self, text: str, title: str, remark: str) -> None:
        """Copy a text, and offer it to the share sheet of a phone that has one."""
        self.copy(text, title, remark)
        self._tell("share")

    def _tell(self, part: str) -> None:
        self.news = [*(each for each in self.news if each != part), part]
