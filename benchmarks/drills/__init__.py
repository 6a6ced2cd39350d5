"""Drills for a whole `morph run` process, against the stand-in. Linux only."""
