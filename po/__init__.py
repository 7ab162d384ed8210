"""The translations, and the tools that update, compile and test them."""
