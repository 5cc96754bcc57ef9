"""A checked program beside the board."""
