"""Choosing what to deal: fair puzzles, clued ladders and worksheets."""
