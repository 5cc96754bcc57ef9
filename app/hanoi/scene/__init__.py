"""Drawing: the board as a pure function of a picture and a size."""

THEME_NAMES = ("light", "dark", "contrast")
"""Here, so that they can be had without loading the painting library."""
