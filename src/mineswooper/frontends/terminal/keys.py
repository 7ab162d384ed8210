"""The terminal's own keys. Each gives way to a key of the game's."""

HABITS = {"q": "quit", "?": "contents", "n": "reset", "r": "retry"}
HABITS_HELP = {"n": "new", "r": "retry", "?": "help", "q": "quit"}
MORE = "c"


def as_meant(key: str) -> str:
    """Textual takes Alt+F for the Ctrl+Right that it means in a shell."""
    return "alt+f" if key == "ctrl+right" else key
