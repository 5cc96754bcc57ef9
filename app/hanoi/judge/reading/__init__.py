"""Reads move lists as programs print them. No format is known in advance: each text teaches its own shape."""
