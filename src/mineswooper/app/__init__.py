"""The game as a customization of the MVC framework. It uses no toolkit."""
