"""Reading a word list from a file or a language, and reporting on it."""
