"""The plain text front end, which reads one command a line. It suits pipes and screen readers."""
