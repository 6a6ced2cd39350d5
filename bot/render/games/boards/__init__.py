"""How each kind of board looks, whoever plays on it."""
