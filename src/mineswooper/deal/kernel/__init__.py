"""The inner loops that may see mines. They tell the solver's kernel only the numbers they open."""

from mineswooper.deal.kernel.dealer import DealerKernel
from mineswooper.deal.kernel.draw import DrawKernel
from mineswooper.deal.kernel.walk import WalkKernel

__all__ = ["DealerKernel", "DrawKernel", "WalkKernel"]
