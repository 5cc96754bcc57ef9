"""An assignment is a lesson with the teacher's parts taken out. The challenges are one that ships with the app."""

import random
from collections.abc import Collection
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.position import tower_peg
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.rules import write_rules
from hanoi.core.slices import Slices
from hanoi.core.solve.search import search
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.lesson import Assignment, BoardSnapshot, Lesson, Page, Words
from hanoi.core.teach.panels import OVERVIEW, PANELS
from hanoi.core.teach.progress import Attempt, Progress
from hanoi.core.teach.work import Work

ALLOWANCES = ("hints", "review", "answers")
"""What a teacher may allow: hints on tasks; the review of a finished task; and answers, reveals and solutions."""
CHALLENGES = "challenges"
"""The id of the shipped assignment."""
_EXTRA_DISCS = (4, 5)


class JudgingWords(NamedTuple):
    """For turning a move to judge into a question, so that the student's own verdict is kept."""

    question: Words
    yes: Words
    no: Words


def _digest(text: str) -> str:
    # Loading it would delay the first picture.
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()[:12]


def allows(lesson: Lesson | None, allowance: str) -> bool:
    """A teacher's own lesson allows everything."""
    return lesson is None or lesson.assignment is None or allowance in lesson.assignment.allows


def is_challenges(lesson: Lesson) -> bool:
    return lesson.assignment is not None and lesson.assignment.id == CHALLENGES


def may_hint(lesson: Lesson, page: Page) -> bool:
    return bool(page.task) and allows(lesson, "hints")


def shows_panel(lesson: Lesson, page: Page) -> bool:
    """The overview is on every page unless the teacher chose another, and is all answers. A covered view would ask for
    a reveal that the student can't make."""
    name = page.board.panel
    return allows(lesson, "answers") or not (name == OVERVIEW or PANELS[name].needs_reveal(page.board.hidden))


def what_is_asked(pages: Collection[Page]) -> str:
    """A digest of the puzzles and answers. Rewording a page leaves it the same."""

    def asked(page: Page) -> object:
        puzzle = page.board.timeline.puzzle
        answer = page.answer if isinstance(page.answer, str) else sorted(page.answer.items())
        return write_rules(puzzle.rules), puzzle.start, puzzle.goal, page.task or page.program, answer

    return _digest(repr([asked(page) for page in pages if not page.extra]))


def assigned(page: Page, allowed: Collection[str]) -> Slices[Page]:
    """A task starts from its own move 0, and nothing on a page gives away what it asks."""
    board, shows_answers = page.board, "answers" in allowed
    if page.task:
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
    if not shows_answers:
        page = page._replace(reveal=())
        board = board._replace(hidden=ANSWERS) if page.task or page.question else board
    return page._replace(board=board._replace(predict=False), notes="")


def _with_judging_question(page: Page, words: JudgingWords) -> Page:
    if not page.judge or page.question:
        return page
    timeline = page.board.timeline
    refusal = timeline.puzzle.rules.refusal(timeline.step(page.board.step).position, *page.judge)
    return page._replace(
        question=words.question, choices=(words.yes, words.no), answer=words.no if refusal else words.yes
    )


def for_students(lesson: Lesson | None, allowed: Collection[str], words: JudgingWords) -> Slices[Work]:
    if lesson is None:
        raise Problem("It is a saved game. Only a lesson can be given to students")
    if lesson.assignment:
        raise Problem("It is already a copy for students. Make the copy from your own lesson")
    allowed = tuple(name for name in ALLOWANCES if name in allowed or (name == "review" and "answers" in allowed))
    pages = []
    for number, page in enumerate(lesson.pages, 1):
        pages.append((yield from assigned(_with_judging_question(page, words), allowed)))
        if page.task and pages[-1].board.timeline.solution.impossible:
            raise Problem("Page {number} sets a task that has no solution", number=number)
    # With its words too: two lessons may ask the same things.
    digest = repr([what_is_asked(pages), lesson.title, [page.question for page in pages]])
    assignment = Assignment(_digest(digest), allowed)
    return Work(pages[0].board, Lesson(lesson.title, tuple(pages), assignment))


def extra_challenge(chance: random.Random) -> Page:
    """A scattered position, to be gathered on C or made into another."""
    puzzle = Puzzle.of_towers(chance.choice(_EXTRA_DISCS))
    goal = chance.choice([puzzle.goal, shuffled(puzzle, puzzle.goal, chance)])
    while True:
        timeline = Timeline.of(Puzzle(puzzle.rules, shuffled(puzzle, goal, chance), goal))
        if timeline.length >= 2 * puzzle.discs and tower_peg(timeline.puzzle.start) is None:
            return Page(BoardSnapshot(timeline, hidden=ANSWERS), task="solve", extra=True)


def continued(fresh: Work, *stored: Work) -> Work:
    """A fresh assignment with what was done on it before. The last of `stored` gives the open page."""
    assert fresh.lesson
    latest, pages = stored[-1], tuple(page for page in fresh.lesson.pages if not page.extra)
    progress = [_joined([_left(work, index, page) for work in stored]) for index, page in enumerate(pages)]
    for index, page in enumerate(latest.lesson.pages if latest.lesson else ()):
        if page.extra:
            pages, progress = (*pages, page), [*progress, _left(latest, index, page)]
    index = min(latest.page, len(pages) - 1)
    board, attempt = pages[index].board, progress[index].current
    progress[index] = progress[index]._replace(current=None)
    board = board._replace(timeline=attempt.timeline, step=attempt.step) if attempt else board
    return Work(board, fresh.lesson._replace(pages=pages), index, latest.results, tuple(progress), latest.student)


def _left(work: Work, index: int, page: Page) -> Progress:
    """A page's progress as it would be once the student had turned away from it."""
    if not work.lesson or index >= work.page_count or work.lesson.pages[index].extra != page.extra:
        return Progress()
    progress, board = work.progress_on(index), Attempt(work.board.timeline, work.board.step)
    return progress._replace(current=board) if index == work.page and board in work.attempts_on(index) else progress


def _joined(parts: list[Progress]) -> Progress:
    *older, newest = parts
    earlier = [attempt for part in older for attempt in (*part.earlier, part.current) if attempt]
    return Progress(
        (*earlier, *newest.earlier),
        newest.current,
        tuple(answer for part in parts for answer in part.answers),
        sum(part.hints for part in parts),
        sum(part.seconds for part in parts),
        program=next((part.program for part in reversed(parts) if part.program), None),
    )
