"""Laying the mines."""
