"""Morph: word ladders for Discord and the terminal."""
