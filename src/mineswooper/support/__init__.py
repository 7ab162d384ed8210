"""Small things that know nothing of mines: words, files, folders, locks."""
