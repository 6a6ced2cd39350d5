"""Word lists, their neighbour graphs, ladders and puzzles. No clock, files or global randomness."""
