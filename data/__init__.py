"""This package holds the bundled words, definitions, daily puzzles and font, and the scripts that rebuild them."""
