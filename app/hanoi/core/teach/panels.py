"""The names that the command line and lesson files use for what the window shows."""

TABS = {
    "numbers": ("numbers", "recurrence", "tally", "growth", "table", "calculator", "parking", "legend", "results"),
    "recursion": ("recursion", "tree", "stack", "alternating", "data"),
    "moves": ("moves", "check"),
    "map": ("map",),
}
PANEL_TABS = {panel: tab for tab, panels in TABS.items() for panel in panels}
CODE_LANGUAGES = ("python", "c", "java", "pseudocode")
ANSWERS = ("results", "count", "formula", "pegs")
"""What can be hidden, in the order of revealing: the minimums in the class results, this puzzle's minimum, the
formula, and the minimums for other puzzles."""
CALL_PANELS = ("recursion", "tree", "stack")
"""With these open, the board shows the call in hand and can step by blocks."""
