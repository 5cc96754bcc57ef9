"""An assignment is a lesson with the teacher's parts taken out. The challenges are one that ships with the app."""

import random
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.position import tower_peg
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.slices import Slices
from hanoi.core.solve.search import search
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.ids import new_id, now
from hanoi.core.teach.lesson import Assignment, BoardSnapshot, Lesson, Page, Words
from hanoi.core.teach.page_kinds import ARRANGE, SOLVE
from hanoi.core.teach.panels import OVERVIEW, PANELS
from hanoi.core.teach.proof import PARTS
from hanoi.core.teach.work import Work
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.core.teach import arranging

ALLOWANCES = ("hints", "review", "answers")
"""What a teacher may allow: hints on tasks; the review of a finished task; and answers, reveals and solutions."""
CHALLENGES = "challenges"
"""The id of the shipped assignment."""
_EXTRA_DISCS = (4, 5)


class JudgingWords(NamedTuple):
    """The words that turn a move to judge into a yes-or-no question, so that the student's own verdict is kept."""

    question: Words
    yes: Words
    no: Words


def allows(lesson: Lesson | None, allowance: str) -> bool:
    """Whether the lesson permits one of the `ALLOWANCES`. A teacher's own lesson permits everything."""
    return lesson is None or lesson.assignment is None or allowance in lesson.assignment.allows


def is_challenges(lesson: Lesson) -> bool:
    return lesson.assignment is not None and lesson.id == CHALLENGES


def chapters(lesson: Lesson) -> list[range]:
    """The pages under each chapter's heading."""
    firsts = [index for index, page in enumerate(lesson.pages) if page.chapter]
    return [range(*ends) for ends in pairwise([*firsts, sum(not page.extra for page in lesson.pages)])]


def may_hint(lesson: Lesson, page: Page) -> bool:
    return page.kind.is_by_hand and allows(lesson, "hints")


def shows_panel(lesson: Lesson, page: Page) -> bool:
    """Whether a student sees the page's panel. Unless answers are allowed, the overview (the default, and all answers)
    is left out, and so is a panel that needs a reveal."""
    name = page.board.panel
    return allows(lesson, "answers") or not (name == OVERVIEW or PANELS[name].needs_reveal(page.board.hidden))


def first_code(page: Page) -> str:
    """The program that a class begins with. Lines to arrange are mixed, since the teacher's order is the answer."""
    return arranging.arrangement(page.program).mixed.source if page.kind is ARRANGE else page.program


def assigned(page: Page, allowed: Collection[str]) -> Slices[Page]:
    """The page as a student gets it: a task starts from its own move 0, and nothing gives away what it asks."""
    board, shows_answers = page.board, "answers" in allowed
    if page.kind.is_by_hand:
        puzzle = board.timeline.puzzle
        if board.step or board.timeline.is_attempt or board.timeline.parked:
            puzzle = Puzzle(puzzle.rules, board.timeline.step(board.step).position, puzzle.goal)
        if Timeline.of(puzzle).pending:
            yield from search(puzzle)
        board = board._replace(timeline=Timeline.of(puzzle), step=0)
        panel = board.panel if shows_answers or PANELS[board.panel].beside_tasks else OVERVIEW
        page, board = (
            page._replace(until=None, play=False),
            board._replace(panel=panel, blocks=0, by_line=False, lines=0),
        )
    page = page._replace(program=first_code(page))
    if not shows_answers:
        page = page._replace(reveal=tuple(part for part in page.reveal if part in PARTS), formulas=())
        board = board._replace(hidden=ANSWERS) if page.kind.is_by_hand or page.question else board
    return page._replace(board=board._replace(predict=False), notes="")


def _with_judging_question(page: Page, words: JudgingWords) -> Page:
    if not page.judge or page.question:
        return page
    timeline = page.board.timeline
    refusal = timeline.puzzle.rules.refusal(timeline.step(page.board.step).position, *page.judge)
    return page._replace(
        question=words.question, choices=(words.yes, words.no), answer=words.no if refusal else words.yes
    )


def for_students(
    lesson: Lesson | None, allowed: Collection[str], words: JudgingWords, is_quiz: bool = False
) -> Slices[Work]:
    """Make the students' copy of a lesson. A quiz has no key, and permits none of the `ALLOWANCES`."""
    if lesson is None:
        raise Problem("It is a saved game. Only a lesson can be given to students")
    if lesson.assignment:
        raise Problem("It is already a copy for students. Make the copy from your own lesson")
    allowed = tuple(name for name in ALLOWANCES if name in allowed or (name == "review" and "answers" in allowed))
    allowed = () if is_quiz else allowed
    pages = []
    for number, page in enumerate(lesson.pages, 1):
        pages.append((yield from assigned(_with_judging_question(page, words), allowed)))
        if page.kind.is_by_hand and pages[-1].board.timeline.solution.impossible:
            raise Problem("Page {number} sets a task that has no solution", number=number)
    if is_quiz:
        pages = [page._replace(answer="", accept=()) for page in pages]
    return Work(pages[0].board, Lesson(lesson.title, tuple(pages), Assignment(allowed, is_quiz, now()), id=lesson.id))


def extra_challenge(chance: random.Random) -> Page:
    """A random task: a scattered position that must be gathered on C or turned into another position."""
    puzzle = Puzzle.of_towers(chance.choice(_EXTRA_DISCS))
    goal = chance.choice([puzzle.goal, shuffled(puzzle, puzzle.goal, chance)])
    while True:
        timeline = Timeline.of(Puzzle(puzzle.rules, shuffled(puzzle, goal, chance), goal))
        if timeline.length >= 2 * puzzle.discs and tower_peg(timeline.puzzle.start) is None:
            return Page(BoardSnapshot(timeline, hidden=ANSWERS), kind=SOLVE, extra=True, id=new_id())
