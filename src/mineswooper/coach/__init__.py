"""The teaching logic: explanations, game reviews, puzzles and the course.

It has no user interface.
"""
