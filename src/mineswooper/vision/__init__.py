"""A position from a picture of any Minesweeper. `docs/screenshots.md` tells how."""
