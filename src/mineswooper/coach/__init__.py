"""What a teacher does: explanations, reviews, puzzles and the course. It has no screen."""
