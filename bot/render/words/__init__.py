"""This package writes the messages about words, word lists and themes."""
