"""Every finished game and practice answer, in SQLite."""
