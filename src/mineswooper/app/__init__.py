"""The Minesweeper application, built on the `mvc` framework.

It decides all that a player sees, and uses no GUI toolkit.
"""
