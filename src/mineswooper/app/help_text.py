"""Help > About and Help > Contents.

A tab parts a term from its meaning, and a term with no meaning is a heading.
"""

from collections.abc import Iterator

from mineswooper.app.host import Abilities
from mineswooper.app.names import RULES_NAMES
from mineswooper.app.wordings import Wordings
from mineswooper.messages import N_, _
from mineswooper.support.version import __version__

_GOAL = Wordings(
    N_(
        "Some cells of the board hide mines. Open every safe cell to win. A number tells how many "
        "of the cells around it hide mines."
    ),
    pearce=N_(
        "Some patches of the field hide mines. Probe every safe patch to win. A number tells how "
        "many of the patches around it are mined."
    ),
)
_COUNTER = Wordings(
    N_("The counter shows the mines minus your flags."),
    pearce=N_("The counter shows the mines minus your marks."),
)
_PROBE = Wordings(N_("Open a cell"), pearce=N_("Probe a patch"))
_MARK = Wordings(
    N_("Flag a cell as a mine, or take the flag off"),
    pearce=N_("Mark a patch as a mine, or take the mark off"),
)
_CHORD = Wordings(
    N_("Chord: open the rest around a number, once it has all its flags"),
    pearce=N_("Chord: probe around a number. These rules have no chords"),
)
_WHY = Wordings(
    N_("Tell why a cell is safe, a mine or not certain"),
    pearce=N_("Tell why a patch is safe, a mine or not certain"),
)
_JUMP = Wordings(
    N_("Jump to the next covered cell beside a number"),
    pearce=N_("Jump to the next covered patch beside a number"),
)
_SWITCH = Wordings(
    N_("With Flag chosen, tap to flag and hold to open"),
    pearce=N_("When it is on, a tap marks and a hold probes"),
)
_MARK_MODE = Wordings(
    N_("Flag mode, in which a click flags"), pearce=N_("Mark mode, in which a click marks")
)
_REMAINING = Wordings(
    N_("Tell how many safe cells are still covered"),
    pearce=N_("Tell how many safe patches are still covered"),
)
_LEGEND = Wordings(
    N_("# covered   . blank   F or X flagged   * or M mine   @ exploded   ! wrong flag"),
    pearce=N_("# covered   0 no mine around   X marked   @ exploded"),
)
_RULES = {
    "classic": Wordings(
        N_("The first move is safe, a blank opens its neighbours, and a flag guards its cell"),
        pearce=N_(
            "The first probe is safe, a blank opens its neighbours, and a mark guards its patch"
        ),
    ),
    "strict": Wordings(
        N_("Any move may explode, a zero opens nothing more, and a flag guards nothing"),
        pearce=N_("Any probe may explode, a zero opens nothing more, and a mark guards nothing"),
    ),
    "swooper": Wordings(
        N_("Each cell hides a mine with one chance in six, and there are no flags"),
        pearce=N_("Each patch is mined with one chance in six, and there are no marks"),
    ),
}
_Row = tuple[str, str | Wordings]
"""A term and its meaning. With no term, the meaning is a paragraph."""


def about() -> str:
    lines = (
        f"Mineswooper {__version__}",
        _("The classic game of Minesweeper, made to make you better at it."),
        _("It is free software under the MIT licence, and it uses no network."),
    )
    return "\n".join(lines)


def contents(abilities: Abilities, *, pearce: bool) -> str:
    def line(term: str, meaning: str | Wordings) -> str:
        words = meaning if isinstance(meaning, str) else meaning.chosen(touch=False, pearce=pearce)
        return f"{term}\t{words}" if term else words

    rows = _commands(pearce=pearce) if abilities.typed else _manual(abilities)
    return "\n".join(line(*row) for row in rows)


def _manual(abilities: Abilities) -> Iterator[_Row]:
    yield _("The game"), ""
    yield "", _GOAL
    yield "", _COUNTER
    yield "", _("New to it? Choose Learn, and then Learn to play.")
    yield from _touch() if abilities.touch else (*_mouse(abilities), *_keys(abilities))
    yield _("Rules"), ""
    yield from ((_(RULES_NAMES[name]), meaning) for name, meaning in _RULES.items())
    yield _("Kinds of board"), ""
    yield _("Random"), _("The mines may lie anywhere but under your first move")
    yield _("Opening start"), _("Your first move always opens an area")
    yield _("No guessing"), _("Logic alone clears the board")
    yield _("Fair guesses"), _("A forced guess never loses, and a needless one takes its chance")
    yield _("Records"), ""
    yield (
        "",
        _(
            "A game with an undo, a hint, the odds or an assisting option sets no best time, and "
            "nor does a retried board."
        ),
    )


def _touch() -> Iterator[_Row]:
    yield _("Touch"), ""
    yield _("Tap"), _PROBE
    yield _("Hold"), _MARK
    yield _("Tap a number"), _CHORD
    yield _("The switch"), _SWITCH
    yield _("Drag, pinch"), _("Move and zoom the board. Neither ever makes a move")


def _mouse(abilities: Abilities) -> Iterator[_Row]:
    yield _("Mouse"), ""
    yield _("Left click"), _PROBE
    yield _("Right click, Shift+click"), _MARK
    yield _("Click on a number"), _CHORD
    yield _("Middle click, both buttons"), _("The same as a click on a number")
    if abilities.window:
        yield _("Ctrl+wheel"), _("Zoom")


def _keys(abilities: Abilities) -> Iterator[_Row]:
    yield _("Keys"), ""
    yield _("Arrows, hjkl, wasd"), _("Move the cursor. It also follows the pointer")
    yield _("Space, Enter"), _PROBE
    yield "F", _MARK
    yield "F2, F3", _("Start a new game, or retry this board")
    yield "Ctrl+Z, Ctrl+Y", _("Undo and redo, also after a loss")
    yield "E" if abilities.on_page else "Tab", _JUMP
    yield "T, B", _("Hint, a step at a time, and a step back")
    yield "Y", _WHY
    yield "O", _("Show the odds")
    yield "P", _("Pause")
    yield "M", _MARK_MODE
    yield (
        "V, F6" if abilities.on_page else "F5, F6",
        _("Review a finished game, or watch its replay"),
    )
    yield "F4, F7, F8", _("Statistics, puzzles, and your progress")
    yield "F9", _("Change these keys")


def _commands(*, pearce: bool) -> Iterator[_Row]:
    """The commands of text play, which are English in every language."""
    probe, mark = ("probe", "mark") if pearce else ("open", "flag")
    yield "", _GOAL
    yield "", _("Rows and columns count from 0.")
    yield f"ROW COL, {probe} ROW COL", _PROBE
    yield f"{mark} ROW COL", _MARK
    yield "chord ROW COL", _CHORD
    yield "remaining", _REMAINING
    yield "hint", _("Tell more each time: where to look, the pattern, the steps")
    yield "why ROW COL", _WHY
    yield "odds", _("Show each chance of a mine, or stop showing it")
    yield "undo, redo", _("Take a move back, or make it again")
    yield "new [expert | 20x12 40]", _("Start a new game, at a level or with a size and mines")
    yield "retry", _("Play this board from the start")
    yield "pause", _("Stop the clock, or start it again")
    yield "daily, calendar", _("Play today's board, or see your streak")
    yield "daily-beginner, daily-expert", _("Play today's board at another level")
    yield "matrix", _("Print the game's live table, with its mines")
    yield "code, paste CODE", _("Print this board's code, or play a friend's")
    yield "challenge", _("After a game, print a code with which a friend can race you")
    yield "review, replay", _("Judge a finished game, or go through it")
    yield "autoplay", _("Let the bot finish the game")
    yield "today", _("Practise for five minutes, on what you need most")
    yield "placement", _("Find the lesson to start at")
    yield "course [N], lessons", _("Learn the game, or list the lessons")
    yield "drill [TOPIC], puzzles", _("Practise, or list the topics")
    yield "run, sprint [PATTERN]", _("Solve puzzles against the clock")
    yield "stats, progress", _("Show your best times, or what to practise")
    yield "save FILE, open FILE", _("Save the game, or open one")
    yield "show", _("Print the board again")
    yield "", "help, about, quit"
    yield "", _LEGEND
