"""The compiled inner loops of the win chance."""

from mineswooper.coach.kernel.futures import FuturesKernel

__all__ = ["FuturesKernel"]
