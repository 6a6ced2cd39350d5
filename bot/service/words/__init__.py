"""This package manages a server's word lists and themes, and the graphs that are made from them."""
