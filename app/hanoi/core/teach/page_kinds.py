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
PLAN = PageKind(
    "plan",
    Phrase("Plan it in three steps"),
    Phrase("Task: solve it in three steps, with a friend's help"),
    is_exercise=True,
)
ARRANGE = PageKind(
    "arrange",
    Phrase("Put a program's lines in order"),
    Phrase("Task: put the lines in order, and run it"),
    has_program=True,
)
PREDICT = PageKind(
    "predict",
    Phrase("Predict what the code does next"),
    Phrase("Task: say what happens next"),
    is_exercise=True,
    board=lambda board: board._replace(panel="recursion", by_line=True, blocks=0, hidden=(), predict=False),
)
KINDS = {kind.name: kind for kind in (NO_TASK, SOLVE, SHORTEST, PLAN, ARRANGE, PREDICT, DEBUG, COUNT)}
