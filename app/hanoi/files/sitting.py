"""Converts between a student's workbook, which is plain data, and the work that a window shows and changes."""

from contextlib import suppress

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.answers import counted
from hanoi.core.teach.ids import new_id, now
from hanoi.core.teach.lesson import Lesson, Page
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Attempt, Progress
from hanoi.core.teach.work import Work
from hanoi.core.teach.workbook import PageWork, PlainAttempt, Visit, Workbook
from hanoi.files.board_table import step_of, timeline_of, write_played
from hanoi.files.fields import Fields
from hanoi.files.workbook_table import attempt_table, plain_attempt


def _replayed(plain: PlainAttempt, page: Page) -> Slices[Attempt | None]:
    """Replay a stored attempt, or give None if that fails. It then stays in the workbook, and a report says why."""
    with suppress(Problem):
        fields = Fields(attempt_table(plain), "", None)
        timeline = yield from timeline_of(fields, page.board.timeline.puzzle)
        return Attempt(timeline, step_of(fields, "step", timeline))
    return None


def work_from(book: Workbook, lesson: Lesson) -> Slices[Work]:
    """The assignment as the student left it."""
    progress = []
    for page, made in zip(lesson.pages, book.pages, strict=True):
        attempts = []
        for plain in made.attempts:
            attempts.append((yield from _replayed(plain, page)))
        current = attempts.pop() if made.current else None
        answers = counted(made.answers) if lesson.is_quiz else made.answers
        earlier = tuple(filter(None, attempts))
        progress.append(Progress(earlier, current, answers, made.hints, made.seconds, program=made.program))
    index = book.open_page
    board, attempt = lesson.pages[index].board, progress[index].current
    progress[index] = progress[index]._replace(current=None)
    if attempt:
        board = board._replace(timeline=attempt.timeline, step=attempt.step)
    results = {cell: count for cell, (_, count) in book.results.items() if count}
    return Work(board, lesson, index, results, tuple(progress), book)


def _left(work: Work, index: int) -> Progress:
    """A page's progress as it would be once the student had turned away from it."""
    progress, board = work.progress_on(index), Attempt(work.board.timeline, work.board.step)
    return progress._replace(current=board) if index == work.page and board in work.attempts_on(index) else progress


def _plain(attempt: Attempt | None, page: Page) -> PlainAttempt | None:
    usual = page.board.timeline.puzzle
    return attempt and plain_attempt(Fields(write_played(*attempt, usual), "", None), usual)


def _code(program: Program | None) -> Program | None:
    """The program without the fields that a workbook never stores."""
    return program and program._replace(is_on_disk=False, earlier=())


class Sitting:
    """Notes in a workbook what has been added to the work since it was `opened`."""

    def __init__(self, opened: Work) -> None:
        self._id, self._opened, self.noted = new_id(), opened, opened

    def note(self, work: Work, book: Workbook) -> Workbook:
        assert work.lesson
        # The time is later than all that the student has seen, even if this computer's clock is slow.
        at, pages = max(now(), book.last_change + 1), list(book.pages)
        # The open page comes last, so that it has the newest visit.
        for index in sorted(range(len(pages)), key=lambda index: index == work.page):
            progress, before = _left(work, index), _left(self.noted, index)
            is_newly_open = index == work.page and (index != self.noted.page or tuple(pages) != book.pages)
            if progress != before or is_newly_open:
                fresh = progress.answers[len(before.answers) :]
                answers = frozenset(answer._replace(at=at + place) for place, answer in enumerate(fresh))
                at += len(fresh) + 1
                visit = self._visit(work, index, pages[index], at)
                pages[index] = pages[index].with_work(PageWork(frozenset([visit]), answers))
        results = dict(book.results)
        for cell in {*work.results, *self.noted.results}:
            if work.results.get(cell) != self.noted.results.get(cell):
                results[cell] = at, work.results.get(cell, 0)
        self.noted = work
        return book._replace(pages=tuple(pages), results=results)

    def _visit(self, work: Work, index: int, stored: PageWork, at: int) -> Visit:
        assert work.lesson
        page, progress = work.lesson.pages[index], _left(work, index)
        first, before = _left(self._opened, index), _left(self.noted, index)
        visit = next((visit for visit in stored.visits if visit.sitting == self._id), Visit(self._id, at))
        visit = visit._replace(at=at, hints=progress.hints - first.hints, seconds=progress.seconds - first.seconds)
        if (progress.earlier, progress.current) != (before.earlier, before.current):
            own = (_plain(each, page) for each in progress.earlier if each not in (*first.earlier, first.current))
            visit = visit._replace(
                earlier=tuple(filter(None, own)), current=_plain(progress.current, page), moved_at=at
            )
        if (program := _code(progress.program)) and program != _code(before.program):
            runs = program.runs - (first.program.runs if first.program else 0)
            visit = visit._replace(program=program._replace(runs=runs), coded_at=at)
        return visit
