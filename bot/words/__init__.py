"""This package holds word lists, graphs, ladders and puzzles. It uses no clock, file or global randomness."""
