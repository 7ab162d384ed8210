"""The package's version number."""

__version__ = "1.2.0"
