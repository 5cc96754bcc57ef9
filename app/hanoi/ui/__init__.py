"""The window and the objects behind it."""
