"""Drawing: the board as a pure function of a picture and a size."""

THEME_NAMES = ("light", "dark", "contrast")
"""The names are kept here so that they can be read without loading the painting library."""
