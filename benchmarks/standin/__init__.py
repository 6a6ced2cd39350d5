"""This package is a stand-in for Discord on loopback, against which a whole bot process runs."""
