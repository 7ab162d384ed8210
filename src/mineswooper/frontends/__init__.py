"""The user interfaces: Qt, terminal, text and web.

Each draws the View and passes input to the `Session`, and none holds a rule or queries the game.
"""
