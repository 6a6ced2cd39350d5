"""Messages about words, word lists and themes."""
