"""The cogs share these checks, converters, errors and replies."""
