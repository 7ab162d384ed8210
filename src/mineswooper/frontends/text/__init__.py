"""Text play: a command a line, for pipes and screen readers."""
