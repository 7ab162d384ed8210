"""Many fields at once, compiled with the solver's kernel."""

from mineswooper.env.kernel.fields import FieldsKernel

__all__ = ["FieldsKernel"]
