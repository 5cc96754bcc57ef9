"""The window, and what surrounds the board."""
