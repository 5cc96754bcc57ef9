"""Writing a lesson."""
