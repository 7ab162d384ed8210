"""The loop that turns each line into a command."""

import re

from mineswooper.app import sharing
from mineswooper.app.choice import parse_field
from mineswooper.app.commands import MoveCommand
from mineswooper.app.launch import Launch, Request
from mineswooper.collector import resume_collecting
from mineswooper.errors import IllegalMove
from mineswooper.files import typed_path
from mineswooper.game import Kind
from mineswooper.mvc import Call
from mineswooper.text.console import Console
from mineswooper.text.drawing import LEGEND
from mineswooper.words import quoted

HELP = f"""\
Probe every safe patch to win. A number counts the mines around it.
ROW COL         probe a patch; rows and columns count from 0
mark ROW COL    mark a patch as a mine, or take the mark off
chord ROW COL   probe around a number that has all its marks
remaining       tell how many safe patches are covered
hint            tell a little more each time: where to look, why, and the patch
odds            show the chance of a mine on each patch, or stop showing it
undo, redo      take a move back, or make it again
new [FIELD]     deal again; FIELD is a level, or a size and mines: 20x12 40
retry           play this board from the start
pause           stop the clock, or start it again
daily           play today's board
code            print this board's code; paste CODE plays a friend's
review, replay  judge a finished game, or go through it; then next, step, back,
                play-on or close
autoplay        let the bot finish the game
drill, course   practise on puzzles, or learn the game
stats           show best times and win rates
save FILE, open FILE
show            print the field again
help, about, quit
{LEGEND}"""

_MOVES = {
    **dict.fromkeys(("probe", "p"), Kind.PROBE),
    **dict.fromkeys(("mark", "m", "flag", "f"), Kind.MARK),
    **dict.fromkeys(("chord", "c"), Kind.CHORD),
}
_ALIASES = {"exit": "quit", "q": "quit", "?": "help", "u": "undo", "load": "open"}
_NO_CHANGE = {
    Kind.PROBE: "Nothing changed: that patch is not a covered one.",
    Kind.MARK: "Nothing changed: that patch is open.",
    Kind.CHORD: "Nothing changed: a chord needs an open number with that many marks around it.",
}
_PATCH = re.compile(r"[(\[]?\s*([-+]?\d{1,18})[\s,;]+([-+]?\d{1,18})\s*[)\]]?")


def play(request: Request, *, interactive: bool) -> None:
    console = Console(Launch.prepare(request, interactive=interactive))
    panel = console.panel
    panel.begin()
    resume_collecting()
    panel.recorder.catch_up()
    if interactive:
        console.inform("Help", "Type a row and a column to probe, or help.")
    while not console.closed:
        console.flush()
        line = console.lines.read("> ")
        if line is None:
            if not interactive:
                panel.close()
            return  # A person's game is kept, as after a kill: their terminal may have closed.
        if line and not line.startswith("#"):
            panel.run(Call(_obey, console, line))
    console.flush()


def _obey(console: Console, line: str) -> None:
    panel = console.panel
    word, *others = line.split(maxsplit=1)
    verb, rest = _ALIASES.get(word.lower(), word.lower()), "".join(others)
    if verb[0] in "0123456789+-([":
        _move(console, Kind.PROBE, line)
    elif verb in _MOVES:
        _move(console, _MOVES[verb], rest)
    elif verb == "save" and rest:
        panel.save_to(typed_path(rest))
    elif verb == "open" and rest:
        panel.open_path(typed_path(rest))
    elif verb == "new" and rest:
        panel.choose(parse_field(rest, panel.factory.choice))
    elif verb == "paste" and rest:
        sharing.open_text(panel, rest)
    elif verb == "help":
        console.inform("Help", HELP)
    elif verb == "show":
        console.repaint_patches(None)
    elif (
        verb in (items := panel.items | {item.name: item for item in panel.stage.offers})
        and not rest
    ):
        items[verb].command.execute()
    else:
        raise IllegalMove(f"{quoted(line)} is not a command; type help for the list")


def _move(console: Console, kind: Kind, where: str) -> None:
    panel = console.panel
    if not (match := _PATCH.fullmatch(where)):
        example = "3 4" if kind is Kind.PROBE else f"{kind} 3 4"
        raise IllegalMove(f"a {kind} takes a row and a column, such as: {example}")
    patch = panel.scene.game.grid.patch_at(int(match[1]), int(match[2]))
    MoveCommand(panel, kind, patch).execute()
    if not console.has_news:
        console.show_status(_NO_CHANGE[kind])
