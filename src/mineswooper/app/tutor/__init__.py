"""Hints, odds and practice, on the board."""
