"""Choosing, showing and editing lessons."""
