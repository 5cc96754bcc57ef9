"""Positions and move lists as text. No Qt."""
