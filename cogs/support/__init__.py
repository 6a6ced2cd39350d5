"""The plumbing that the cogs share: calls, routing, delivery and timers."""
