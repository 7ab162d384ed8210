"""Odds, hints and bots. They see only a `Position`, never the mines."""
