"""How games look."""
