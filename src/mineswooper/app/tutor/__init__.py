"""The teaching features on the board: hints, odds, lessons and puzzles."""
