"""The compiled inner loops of dealing.

They know where the mines are, but pass only the opened numbers to the solver's kernel.
"""

from mineswooper.deal.kernel.dealer import DealerKernel
from mineswooper.deal.kernel.draw import DrawKernel
from mineswooper.deal.kernel.walk import WalkKernel

__all__ = ["DealerKernel", "DrawKernel", "WalkKernel"]
