"""A server's word lists and themes, and what is made from them."""
