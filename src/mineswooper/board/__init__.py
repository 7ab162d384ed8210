"""The plain types for a grid, a position and a mine layout, and the parser of their text forms."""
