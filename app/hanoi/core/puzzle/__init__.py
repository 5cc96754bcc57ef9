"""Positions, puzzles and how they are written."""
