"""This package makes messages and pictures from plain values."""
