"""This package turns what a teacher asks for into a worksheet, and fills in whatever she leaves open."""
