"""Fits the model of the win chance to the bot's own games."""
