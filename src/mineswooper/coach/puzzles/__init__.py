"""Puzzles, and how each kind is made.

puzzle      what a puzzle is, and how it judges a move
scenes      positions to make them from
difficulty  the one formula for how hard a proof is to find
patterns    a puzzle on a named pattern, or on another shape
guesses     a puzzle on guessing
clearings   a corner or an endgame, of several moves
rated       a puzzle of a given difficulty
mistakes    puzzles from the player's own games
clicks      puzzles on speed: the fewest clicks, and aim
"""
