"""Studying past games: replays, reviews and statistics."""
