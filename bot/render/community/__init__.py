"""These messages are about a server and its members."""
