"""Judges what a student did. Every grade is worked out afresh from the moves or the answer."""

from collections.abc import Collection, Iterable
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.counts import Count
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer, Attempt
from hanoi.core.teach.results import MOST_ROWS, Cell, PuzzleKind
from hanoi.core.teach.review import Review
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.core.teach import answers as marks
    from hanoi.core.teach import exercises

MOST_STARS = 3


class TaskGrade(IntEnum):
    """How well a task was done, in order from worst to best."""

    UNSOLVED = auto()
    HELPED_BY_THE_APP = auto()
    TOO_LONG = auto()
    DONE = auto()


class Score(NamedTuple):
    """The counts of an attempt that reached the goal with every move made by hand."""

    moves: int
    minimum: int
    hints: int

    @property
    def is_shortest(self) -> bool:
        return self.moves <= self.minimum

    @property
    def stars(self) -> int:
        if self.is_shortest and not self.hints:
            return MOST_STARS
        # Near the minimum: within a quarter of it, rounded up.
        return 2 if self.moves <= self.minimum + -(-self.minimum // 4) else 1


class GameGrade(Enum):
    MOSTLY_THE_APP = auto()
    BEATS_BEST_KNOWN = auto()
    TOO_LONG = auto()
    SHORTEST_WITH_HELP = auto()
    EQUALS_BEST_KNOWN = auto()
    PERFECT = auto()


@lru_cache(maxsize=256)
def score_of(timeline: Timeline, first: int = 0) -> Score | None:
    """Score the moves from step `first` until they first reach the goal. None unless all of them were by hand."""
    legs, number = [leg for leg in timeline.legs() if leg.first >= first], first
    for leg in legs:
        if leg.first != number:
            break
        if not leg.remaining and timeline.puzzle.solved_by(timeline.step(number).position):
            return Score(
                number - first, timeline.plan_from(first).length if first else timeline.solution.length, timeline.hints
            )
        number += 1 if leg.by_hand else 0
    return None


def scores_on(page: Page, attempts: Iterable[Attempt]) -> list[Score]:
    given = page.board
    minimum = given.timeline.plan_from(given.step).length
    own = (attempt.timeline for attempt in attempts if attempt.timeline.puzzle == given.timeline.puzzle)
    return [score._replace(minimum=minimum) for timeline in own if (score := score_of(timeline, given.step))]


def best_score(scores: Iterable[Score]) -> Score | None:
    return max(scores, key=lambda score: (score.stars, -score.moves), default=None)


def grade_scores(page: Page, scores: Collection[Score]) -> TaskGrade:
    if not scores:
        return TaskGrade.UNSOLVED
    return (
        TaskGrade.DONE
        if not page.kind.needs_fewest or any(score.is_shortest for score in scores)
        else TaskGrade.TOO_LONG
    )


def grade_task(page: Page, earlier: Iterable[Attempt], shown: Attempt) -> TaskGrade:
    """The best grade among all the attempts, so that a task that is done stays done."""
    grade, (timeline, step) = grade_scores(page, scores_on(page, (*earlier, shown))), shown
    is_at_goal = timeline.puzzle == page.board.timeline.puzzle and timeline.puzzle.solved_by(
        timeline.step(step).position
    )
    return max(grade, TaskGrade.HELPED_BY_THE_APP if is_at_goal else TaskGrade.UNSOLVED)


class Standing(NamedTuple):
    """How far a student has come on one page."""

    is_asked: bool
    is_done: bool
    stars: int
    points: int
    """What the page is worth."""
    is_pending: bool = False
    """Whether its mark is not known yet: it has a written answer, or code that has not been run as it stands."""


def _is_through(page: Page, answers: Collection[Answer], is_quiz: bool) -> bool:
    tally = exercises.tally(page, answers)
    return (tally.tried if is_quiz else tally.right) == tally.parts


def standing_on(
    page: Page, scores: Collection[Score], answers: Collection[Answer], program: Program | None, is_quiz: bool = False
) -> Standing:
    """A student's standing on a page. In a quiz any answer, solution or code will do, and no stars tell more."""
    if is_quiz:
        is_solved, is_answered, stars = bool(scores), bool(answers), 0
        is_coded = bool(program and program.source != page.program)
    else:
        is_solved = grade_scores(page, scores) is TaskGrade.DONE
        is_answered = any(marks.is_right(page, answer) for answer in answers)
        stars = max((score.stars for score in scores), default=0)
        is_coded = bool(program and program.is_right)
    parts = (
        (page.kind.is_by_hand, is_solved),
        (page.question, is_answered),
        (page.kind.is_exercise, page.kind.is_exercise and _is_through(page, answers, is_quiz)),
        (page.program, is_coded),
    )
    is_done = page.is_asked and all(is_done for part, is_done in parts if part)
    is_pending = bool(
        (answers and page.question and not page.answer) or (program and page.program and not program.verdict)
    )
    return Standing(page.is_asked, is_done, stars, page.points if page.is_asked else 0, is_pending and not is_done)


def grade_game(review: Review) -> GameGrade:
    if review.own * 2 < review.moves:
        return GameGrade.MOSTLY_THE_APP
    if review.minimum is not None and review.moves != review.minimum:
        return GameGrade.TOO_LONG if review.moves > review.minimum else GameGrade.BEATS_BEST_KNOWN
    if review.own < review.moves or review.hints:
        return GameGrade.SHORTEST_WITH_HELP
    return GameGrade.PERFECT if review.minimum_is_exact else GameGrade.EQUALS_BEST_KNOWN


def class_result(puzzle: Puzzle, review: Review | None) -> tuple[Cell, int] | None:
    """The cell of the class results for a finished game, and its count. None unless it was played wholly by hand."""
    if (
        review
        and review.own == review.moves
        and puzzle.is_standard
        and 1 <= puzzle.sizes <= MOST_ROWS
        and review.solved
    ):
        return Cell(PuzzleKind.of(puzzle), "best", puzzle.sizes), review.moves
    return None


def grade_count(cell: Cell, count: int) -> bool | None:
    """Whether a count in the class results is the minimum. None if that is unknown, or for a game of another length."""
    minimum = cell.kind.minimum(cell.sizes)
    if not isinstance(minimum, Count):
        return None
    if count == minimum.moves:
        return True
    return False if cell.column == "predicted" and (minimum.proved or count > minimum.moves) else None
