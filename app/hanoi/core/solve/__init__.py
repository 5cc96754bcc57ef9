"""Counts, and ways from any position to the goal."""
