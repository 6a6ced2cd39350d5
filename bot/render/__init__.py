"""Messages and pictures, made from plain values."""
