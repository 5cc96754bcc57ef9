"""One board. It knows nothing of lessons, files or preferences, so that a window can hold two."""
