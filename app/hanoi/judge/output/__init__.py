"""Judges the moves that a program printed."""
