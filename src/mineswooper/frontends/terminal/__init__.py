"""The terminal front end, built on Textual.

It draws only ASCII, and never conveys anything by colour alone.
"""

import os

# Textual reads this on import. At its usual 60, a key could wait a whole frame to be shown.
os.environ.setdefault("TEXTUAL_FPS", "240")
