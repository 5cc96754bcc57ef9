"""Hanoi Classroom. The public surface is the command line; these modules are internal."""

__version__ = "0.1.0"
