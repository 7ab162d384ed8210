"""Dealing: choosing where a board's mines go."""
