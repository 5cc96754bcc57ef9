"""Lessons, the class's work, and how it is judged."""
