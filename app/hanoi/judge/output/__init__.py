"""Judges the moves that a program printed.

`checking.check` is the way in. It has the text read, and then `pegs` and `judging` play the moves. Before a list is
failed, `rivals` and `restarts` try its other likely readings. One that clears it gives a refusal, never a verdict.
"""
