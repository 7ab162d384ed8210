"""Reads a position from a screenshot of any Minesweeper.

`docs/screenshots.md` explains the method.
"""
