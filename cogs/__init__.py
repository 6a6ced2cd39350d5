"""This package turns Discord's messages, commands and presses into use cases, and their results into replies."""
