"""The terminal front end, on Textual. It draws only ASCII, and nothing rests on colour alone."""

import os

# Textual reads this on import. At its usual 60, a key could wait a whole frame to be shown.
os.environ.setdefault("TEXTUAL_FPS", "240")
