"""The index of which words are one move apart, and the searches on it."""
