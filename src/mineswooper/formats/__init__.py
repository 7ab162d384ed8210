"""Files, to and from a game. A module a format."""
