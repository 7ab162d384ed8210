"""The desktop front end, on PySide6."""
