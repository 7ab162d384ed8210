"""Extra keys that only the terminal front end has.

Each works only if the game has no binding for that key.
"""

from mineswooper.messages import N_

HABITS = {"q": "quit", "?": "contents", "n": "reset", "r": "retry"}
HABITS_HELP = {
    "n": N_("{key} new"),
    "r": N_("{key} retry"),
    "?": N_("{key} help"),
    "q": N_("{key} quit"),
}
MORE = "c"


def as_meant(key: str) -> str:
    """Return a key's name with `ctrl+right` changed to `alt+f`, because Textual reports Alt+F as
    Ctrl+Right.
    """
    return "alt+f" if key == "ctrl+right" else key
