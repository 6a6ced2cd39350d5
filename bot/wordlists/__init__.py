"""This package reads a word list from a file or a language, and reports on it."""
