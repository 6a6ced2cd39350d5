"""A server's members: their settings, scores, atlas and privacy."""
