"""Compiled code that steps many fields at once for the vector environment.

It is built together with the solver's kernel.
"""

from mineswooper.env.kernel.fields import FieldsKernel

__all__ = ["FieldsKernel"]
