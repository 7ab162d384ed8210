"""The inner loops that may see mines. They tell the solver's kernel only the numbers they open."""
