"""Odds, deduction and guessing. They see only a `Position`, never the mines."""
