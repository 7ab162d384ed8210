"""The plain types: a grid, a position and a layout, and how they are typed."""
