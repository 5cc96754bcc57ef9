"""The pace of playback, shared by the window and by video."""

from fractions import Fraction

FASTEST_FLIGHT = 8
"""The most moves a second at which discs still fly. Any faster, and the board jumps."""
JUMP_SECONDS = Fraction(34, 100)
"""The time between jumps: just under three changes of the whole board a second, the safe limit for flashing."""
REST_SHARE = 0.15
"""The share of each move's time during which every disc rests on a peg."""
