"""This package serves a server's members: their settings, scores, atlas and privacy."""
