"""This package chooses what to deal: fair puzzles, clued ladders and worksheets."""
