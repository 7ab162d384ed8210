"""Each draws the View and passes input on. None holds a rule or queries the game."""
