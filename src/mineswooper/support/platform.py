"""Detects whether the package is running in a browser."""

import sys

IN_BROWSER = sys.platform.startswith("emscripten")
"""Under Pyodide, which has no threads, no child processes and a small stack."""
