"""Marks a whole class's files."""
