"""Colours, artwork and icons."""
