"""What the cogs share: checks, converters, errors, replies and the scheduler."""
