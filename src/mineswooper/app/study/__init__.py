"""Looking back: replays, reviews and statistics."""
