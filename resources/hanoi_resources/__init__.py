"""Data that ships with Hanoi Classroom: icons and translations."""
