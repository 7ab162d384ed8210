"""The rules of the game, as one state-event matrix drained by one queue."""
