"""Playing a game, from a click to its place in the history."""
