"""General helpers that know nothing of Minesweeper: wording, text, files, folders, locks and
cancellation.
"""
