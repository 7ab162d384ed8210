"""A game: its moves, the gestures that make them, and its measures."""
