"""Every format is turned into tables. This package finds the words and the clues in them."""
