"""This package holds the rules of play. Every value is immutable, and the time comes in with each action."""
