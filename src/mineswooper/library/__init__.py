"""The public names for playing, loading, saving and reviewing a game, with no front end."""
