"""Marks the pages that ask things of their own: plans and predictions."""

from collections.abc import Collection
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.rules import CLASSIC
from hanoi.core.teach import plans, predictions
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.page_kinds import PLAN
from hanoi.core.teach.progress import Answer


class Tally(NamedTuple):
    """Of an exercise's parts: a plan's one tower, or the stops of a prediction. Looking inside a plan is not marked."""

    parts: int
    tried: int
    right: int
    right_at_once: int


def tally(page: Page, answers: Collection[Answer]) -> Tally:
    if page.kind is PLAN:
        whole = plans.tower_on(page)
        marks = [[ways == whole.steps for tower, ways in plans.tries(answers) if tower == whole]]
    else:
        marks = [[not each.idea for each in predictions.chosen(stop, answers)] for stop in predictions.stops_on(page)]
    return Tally(len(marks), sum(map(bool, marks)), sum(map(any, marks)), sum(each[:1] == [True] for each in marks))


def check_exercise(page: Page) -> None:
    timeline, puzzle = page.board.timeline, page.board.timeline.puzzle
    if page.question or page.judge or page.program:
        raise Problem("This task has its own questions, so the page has no other question, move to judge or program")
    if (
        not (puzzle.rules == CLASSIC and puzzle.pegs == 3 and puzzle.is_standard and puzzle.sizes)
        or timeline.is_attempt
    ):
        raise Problem("This task needs one whole tower on three pegs, with the usual rules")
    if page.kind is not PLAN:
        if not predictions.stops_on(page):
            raise Problem("There is nothing left to predict. Begin the page at an earlier step")
    elif not plans.FEWEST_DISCS <= puzzle.sizes <= plans.MOST_DISCS:
        raise Problem("A plan has {least} to {most} discs", least=plans.FEWEST_DISCS, most=plans.MOST_DISCS)
