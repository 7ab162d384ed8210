"""Readers and writers of files that hold games, replays, boards and positions, with one module per
format.
"""
