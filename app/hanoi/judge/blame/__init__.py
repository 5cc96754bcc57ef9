"""Finds the line at fault in the record of a run.

Only a run that failed is blamed, since right programs have other shapes too. Each choice of `roles` for the arguments
is held against the `promises` of the recursion. The choice with the fewest causes wins, and its first breach is the
line. Choices that tie and disagree give no line.
"""
