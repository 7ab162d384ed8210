"""The loop that turns each line into a command."""

import re

from mineswooper.app.launch import Launch, Request
from mineswooper.frontends.text.console import Console
from mineswooper.frontends.text.field import LEGEND
from mineswooper.support.collector import resume_collecting
from mineswooper.support.words import quoted

HELP = f"""\
Probe every safe patch to win. A number counts the mines around it.
ROW COL         probe a patch, as does open ROW COL; both count from 0
mark ROW COL    mark a patch as a mine, or take the mark off; so does flag
chord ROW COL   probe around a number that has all its marks
remaining       tell how many safe patches are covered
hint            tell more each time: where to look, the pattern, the steps
why ROW COL     tell why a patch is safe, a mine or not certain
odds            show the chance of a mine on each patch, or stop showing it
undo, redo      take a move back, or make it again
new [FIELD]     deal again; FIELD is a level, or a size and mines: 20x12 40
retry           play this board from the start
pause           stop the clock, or start it again
daily           play today's board; calendar shows your streak
code            print this board's code; paste CODE plays a friend's
challenge       after a game, print a code with which a friend can race you
review, replay  judge a finished game, or go through it; then next, step, back,
                play-on or close
autoplay        let the bot finish the game
course [N]      learn the game; lessons lists them all
drill [TOPIC]   practise; puzzles lists the topics, and run is against the clock
stats, progress show best times, or what to practise
save FILE, open FILE
show            print the field again
help, about, quit
{LEGEND}"""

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
        print("Type a row and a column to probe, or help.")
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
        print(HELP)
    elif verb == "show":
        console.print_field()
    elif rest and verb not in ("drill", "course"):
        print(f"{quoted(line)} is not a command; type help for the list.")
    else:
        console.session.act(verb, rest or None)


def _move(console: Console, kind: str, where: str) -> None:
    if match := _PATCH.fullmatch(where):
        console.session.move(kind, int(match[1]), int(match[2]))
    else:
        example = "3 4" if kind == "probe" else f"{kind} 3 4"
        print(f"Give a row and a column, such as: {example}.")
