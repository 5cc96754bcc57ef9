"""The pace of playback, shared by the window and by video."""

from fractions import Fraction

FASTEST_FLIGHT = 8
"""Moves a second. Any faster, and the board jumps."""
JUMP_SECONDS = Fraction(34, 100)
"""Just under three changes of the whole board a second, the safe limit for flashing."""
REST_SHARE = 0.15
"""Of each move's time, the part with every disc on a peg."""
