"""This package shows games as Discord messages."""
