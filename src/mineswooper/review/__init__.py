"""After a game: a verdict on each move, and puzzles to practise on."""
