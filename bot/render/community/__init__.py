"""Messages about a server and its members."""
