"""The kinds of page, by the value of the key `task`, in the order of the editor's menu."""

from hanoi.core.phrase import Phrase
from hanoi.core.teach.lesson import NO_TASK, PageKind

SOLVE = PageKind("solve", Phrase("Reach the goal"), Phrase("Task: reach the goal yourself"), is_by_hand=True)
SHORTEST = PageKind(
    "shortest",
    Phrase("Use the fewest moves"),
    Phrase("Task: reach the goal in the fewest moves"),
    is_by_hand=True,
    needs_fewest=True,
)
COUNT = PageKind(
    "count",
    Phrase("Write a program that counts"),
    Phrase("Task: read the number of discs, and print the fewest moves"),
    has_program=True,
)
DEBUG = PageKind("debug", Phrase("Find the bug in a program"), has_program=True, holds_back_line=True)
KINDS = {kind.name: kind for kind in (NO_TASK, SOLVE, SHORTEST, DEBUG, COUNT)}
