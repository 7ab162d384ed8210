"""Compiled code in which the built-in bots play whole games.

It is built together with the solver's kernel.
"""

from mineswooper.bots.kernel.games import GameKernel

__all__ = ["GameKernel"]
