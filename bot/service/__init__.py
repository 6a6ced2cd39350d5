"""This package holds the use cases. Each takes its locks, loads, applies a rule, saves, and returns a plain value."""
