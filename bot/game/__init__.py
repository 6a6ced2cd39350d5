"""The rules. Every value is immutable, and the time comes in with each action."""
