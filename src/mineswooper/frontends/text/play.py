"""The main loop of text play, which reads each line and runs it as a command."""

import re

from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.text.console import Console
from mineswooper.messages import _
from mineswooper.support.collector import resume_collecting
from mineswooper.support.words import quoted, sentence

_MOVES = {
    **dict.fromkeys(("probe", "p"), "probe"),
    **dict.fromkeys(("mark", "m", "flag", "f"), "mark"),
    "why": "why",
    **dict.fromkeys(("chord", "c"), "chord"),
}
_ALIASES = {"exit": "quit", "q": "quit", "?": "help", "u": "undo", "load": "open"}
_WITH_A_TEXT = {"save": "save_file", "open": "open_file", "new": "new_field", "paste": "open_text"}
_CODE = re.compile(r"(?:^|#)MS\w?-", re.IGNORECASE)
_PATCH = re.compile(r"[(\[]?\s*([-+]?\d{1,18})[\s,;]+([-+]?\d{1,18})\s*[)\]]?")


def play(request: Request, *, interactive: bool) -> None:
    console = Console(Launch.prepare(request, interactive=interactive))
    console.session.begin()
    resume_collecting()
    console.session.painted()
    console.settle()
    if interactive:
        print(_("Type a row and a column to start, or help."))
    while not console.closed:
        line = console.lines.read("> ")
        if line is None:
            # A person's game is kept, as after a kill: their terminal may have closed.
            console.session.end(discarding=not interactive)
            return
        if line and not line.startswith("#"):
            _obey(console, line)
        console.settle()


def _obey(console: Console, line: str) -> None:
    console.session.leave_page(line.split()[0].lower())
    word, *others = line.split(maxsplit=1)
    verb, rest = _ALIASES.get(word.lower(), word.lower()), "".join(others)
    if verb[0] in "0123456789+-([":
        _move(console, "probe", line)
    elif verb == "open" and _PATCH.fullmatch(rest):
        _move(console, "probe", rest)
    elif verb in _MOVES:
        _move(console, _MOVES[verb], rest)
    elif verb in _WITH_A_TEXT and rest:
        console.session.send(_WITH_A_TEXT[verb], rest)
    elif _CODE.search(line):
        console.session.send(_WITH_A_TEXT["paste"], line)
    elif verb == "help":
        console.session.act("contents")
    elif verb == "show":
        console.print_field()
    elif rest and verb not in ("drill", "course", "sprint"):
        print(sentence(_("{given} is not a command; type help for the list", given=quoted(line))))
    else:
        console.session.act(verb, rest or None)


def _move(console: Console, kind: str, where: str) -> None:
    if match := _PATCH.fullmatch(where):
        console.session.move(kind, int(match[1]), int(match[2]))
    else:
        example = "3 4" if kind == "probe" else f"{'flag' if kind == 'mark' else kind} 3 4"
        print(_("Give a row and a column, such as: {example}.", example=example))
