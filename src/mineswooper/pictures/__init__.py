"""Pictures of a position and its odds, made with no display."""
