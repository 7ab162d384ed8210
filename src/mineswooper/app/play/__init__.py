"""Playing a game: handling input, making moves, showing the result and storing the game in the
history.
"""
