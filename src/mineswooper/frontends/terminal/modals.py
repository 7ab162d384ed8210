"""The three kinds of dialog: a list to choose from, a line to type, and a page to read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import ScrollableContainer, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

SUBMENU = "..."


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None
    """None for a choice that is greyed out."""
    letter: str = ""


class Dialog(ModalScreen[None]):
    """Escape cancels. A dialog closes before it acts, so that its action may open another."""

    KEY_HELP = "Esc closes"
    DEFAULT_CSS = """
    Dialog { align: center middle; background: transparent; }
    Dialog > Vertical {
        width: auto; min-width: 32; max-width: 100%; height: auto; max-height: 100%;
        border: ascii $primary; background: $surface;
    }
    Dialog * { scrollbar-size: 0 0; }
    Dialog Static { width: auto; max-width: 76; padding: 0 1; }
    Dialog OptionList, Dialog OptionList:focus { border: none; height: auto; max-height: 100%; }
    Dialog Input, Dialog Input:focus { border: none; height: 1; width: 60; padding: 0 1; }
    Dialog ScrollableContainer { width: auto; height: auto; max-width: 100%; max-height: 100%; }
    """

    def __init__(self, title: str, back: Callable[[], None] | None) -> None:
        super().__init__()
        self._heading = title
        self._done = False
        self.back = back
        """What cancelling does, such as opening the menu that this one came from."""

    def frame(self) -> Vertical:
        frame = Vertical()
        frame.border_title = Text(self._heading)
        frame.border_subtitle = self.KEY_HELP
        return frame

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            event.stop()
            self.finish(self.back)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.finish(self.back)

    def finish(self, action: Callable[[], object] | None) -> None:
        if not self._done and self.is_active:
            self._done = True
            self.dismiss()
            if action is not None:
                action()


class Chooser(Dialog):
    KEY_HELP = "Enter, Esc"

    def __init__(
        self, title: str, choices: Sequence[Choice], back: Callable[[], None] | None = None
    ) -> None:
        super().__init__(title, back)
        self._choices = choices
        self._pointed = 0

    def compose(self) -> ComposeResult:
        with self.frame():
            yield OptionList()

    def on_mount(self) -> None:
        self.offer(self._choices)

    def offer(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        for options in self.query(OptionList):
            options.set_options(
                [Option(_prompt(each), disabled=not each.action) for each in choices]
            )
            longest = max(len(self._heading) + 4, 25, *(len(each.label) for each in choices))
            options.styles.width = min(longest + 3, self.app.size.width - 2)
            live = [index for index, each in enumerate(choices) if each.action]
            self._pointed = min(live, key=lambda index: abs(index - self._pointed), default=0)
            options.highlighted = self._pointed if live else None

    def on_key(self, event: events.Key) -> None:
        if event.key == "left" and self.back is not None:
            self.finish(self.back)
        elif event.key == "right" and self._choices[self._pointed].label.endswith(SUBMENU):
            self.finish(self._choices[self._pointed].action)
        for each in self._choices:
            if each.action and each.letter and event.key == each.letter.lower():
                event.stop()
                self.finish(each.action)
                return

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        """Point at the choice too, for a terminal with no colour."""
        for index, lead in ((self._pointed, " "), (event.option_index, ">")):
            if index < len(self._choices):
                prompt = _prompt(self._choices[index], lead)
                event.option_list.replace_option_prompt_at_index(index, prompt)
        self._pointed = min(event.option_index, len(self._choices) - 1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self._choices[event.option_index].action)


class PageList(Chooser):
    """It stays open until the View has no page."""

    def finish(self, action: Callable[[], object] | None) -> None:
        if action is not None and self.is_active:
            action()


class Prompt(Dialog):
    KEY_HELP = "Enter, Esc"

    def __init__(
        self,
        title: str,
        question: str,
        value: str,
        then: Callable[[str], None],
        back: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(title, back)
        self._question, self._value, self._then = question, value, then

    def compose(self) -> ComposeResult:
        with self.frame():
            yield Static(self._question, markup=False)
            yield Input(self._value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.finish(lambda: self._then(event.value.strip()))


class Page(Dialog):
    def __init__(self, title: str, text: str, back: Callable[[], None]) -> None:
        super().__init__(title, back)
        self.text = text

    def compose(self) -> ComposeResult:
        with self.frame(), ScrollableContainer():
            page = Static(self.text, markup=False)
            page.styles.max_width = min(self.app.size.width - 2, 78)
            yield page

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "space", "q"):
            event.stop()
            self.finish(self.back)


def _prompt(choice: Choice, lead: str = " ") -> Text:
    text = Text(lead + choice.label, no_wrap=True, overflow="crop")
    if choice.letter:
        index = 1 + choice.label.index(choice.letter)
        text.stylize("underline", index, index + 1)
    return text
