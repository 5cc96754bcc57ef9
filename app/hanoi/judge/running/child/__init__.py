"""What runs in the program's own process. It needs only the standard library, so that it starts at once."""
