"""Finding the words and the clues in rows of cells, whatever format they came from."""
