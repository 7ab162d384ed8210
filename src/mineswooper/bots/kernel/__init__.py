"""Whole games of the built-in bots, compiled with the solver's kernel."""

from mineswooper.bots.kernel.games import GameKernel

__all__ = ["GameKernel"]
