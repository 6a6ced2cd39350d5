"""This package draws a game as a browser shows it, and passes what the player does to the service."""
