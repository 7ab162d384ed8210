"""The solver: mine probabilities, deduction and guessing.

It sees only a `Position`, never the mines.
"""
