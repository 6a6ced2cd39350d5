"""This package starts, plays and ends games."""
