"""This package indexes which words are one move apart, and searches that index."""
