"""Judges what a student did. Every grade is worked out afresh from the moves or the answer."""

from enum import Enum, auto
from unicodedata import normalize

from hanoi.core.numbers import read_number
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.counts import Count
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.progress import Answer, Attempt
from hanoi.core.teach.results import MOST_ROWS, Cell, Kind
from hanoi.core.teach.review import Review


class TaskGrade(Enum):
    UNSOLVED = auto()
    HELPED_BY_THE_APP = auto()
    TOO_LONG = auto()
    DONE = auto()


class GameGrade(Enum):
    MOSTLY_THE_APP = auto()
    BEATS_BEST_KNOWN = auto()
    TOO_LONG = auto()
    SHORTEST_WITH_HELP = auto()
    EQUALS_BEST_KNOWN = auto()
    PERFECT = auto()


def _essence(text: str) -> int | str:
    number = read_number(text)
    return "".join(normalize("NFKC", text).casefold().split()) if number is None else number


def is_right(page: Page, answer: Answer) -> bool:
    return _essence(answer.text) == _essence(wording(page.answer, answer.language))


def grade_task(page: Page, attempt: Attempt) -> TaskGrade:
    given, (timeline, step) = page.board, attempt
    if timeline.puzzle != given.timeline.puzzle or not timeline.puzzle.solved_by(timeline.step(step).position):
        return TaskGrade.UNSOLVED
    moves = step - given.step
    if sum(leg.first >= given.step for leg in timeline.hand_legs()) < moves:
        return TaskGrade.HELPED_BY_THE_APP
    if page.task == "shortest" and moves > given.timeline.plan_from(given.step).length:
        return TaskGrade.TOO_LONG
    return TaskGrade.DONE


def grade_game(review: Review) -> GameGrade:
    if review.own * 2 < review.moves:
        return GameGrade.MOSTLY_THE_APP
    if review.minimum is not None and review.moves != review.minimum:
        return GameGrade.TOO_LONG if review.moves > review.minimum else GameGrade.BEATS_BEST_KNOWN
    if review.own < review.moves or review.hints:
        return GameGrade.SHORTEST_WITH_HELP
    return GameGrade.PERFECT if review.minimum_is_exact else GameGrade.EQUALS_BEST_KNOWN


def class_result(puzzle: Puzzle, review: Review | None) -> tuple[Cell, int] | None:
    """Where a finished game belongs in the class results, and its count. Only one played wholly by hand does."""
    if (
        review
        and review.own == review.moves
        and puzzle.is_standard
        and 1 <= puzzle.sizes <= MOST_ROWS
        and review.solved
    ):
        return Cell(Kind.of(puzzle), "best", puzzle.sizes), review.moves
    return None


def grade_count(cell: Cell, count: int) -> bool | None:
    """Whether a count in the class results is the minimum. None if that is not known, or for a longer game."""
    minimum = cell.kind.minimum(cell.sizes)
    if not isinstance(minimum, Count):
        return None
    if count == minimum.moves:
        return True
    return False if cell.column == "predicted" and (minimum.proved or count > minimum.moves) else None
