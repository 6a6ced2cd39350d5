"""Measurements of Morph, beside other libraries and under load."""
