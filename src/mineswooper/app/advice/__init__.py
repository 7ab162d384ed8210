"""Advice on a position from another Minesweeper game, given as a screenshot or a link, or entered
by hand.
"""
