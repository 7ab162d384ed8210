"""The rules of the game, as a table from a patch's state and an event to an action, and the event
loop that runs the table.
"""
