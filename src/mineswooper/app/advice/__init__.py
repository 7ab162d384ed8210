"""Help with a game from elsewhere: a picture of it, a link, or a position that is entered."""
