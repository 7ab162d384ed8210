"""The ways to practise. Each chooses its puzzles, scores them, and says how it ends."""
