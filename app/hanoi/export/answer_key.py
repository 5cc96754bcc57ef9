"""A lesson's answers on paper, for the teacher: worked out afresh wherever the app can."""

from itertools import islice

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.counts import Count
from hanoi.core.solve.planner import needs_search, solve
from hanoi.core.solve.search import search
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.export.paper import Paper
from hanoi.text import amounts
from hanoi.text.language import language, tr

_MOST_LISTED = 63
_LONGEST_PARAGRAPH = 1000
"""Characters. A paragraph is never split between sheets."""


def _verdict(page: Page, src: int, dst: int) -> str:
    timeline = page.board.timeline
    refusal = timeline.puzzle.rules.refusal(timeline.step(page.board.step).position, src, dst)
    verdict = tr("{one}. {two}", one=tr("Not allowed"), two=refusal) if refusal else tr("Allowed")
    return tr("{name}: {summary}", name=f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}", summary=verdict)


def _solution(page: Page) -> Slices[list[str]]:
    given = page.board.timeline
    puzzle = Puzzle(given.puzzle.rules, given.step(page.board.step).position, given.puzzle.goal)
    if needs_search(puzzle):
        yield from search(puzzle)
    route = solve(puzzle)
    name = tr("Best known") if isinstance(route.count, Count) and not route.count.proved else tr("Fewest moves")
    moves = (step.move for step in islice(route.walk(), _MOST_LISTED) if step.move)
    listed = ",  ".join(f"{PEG_NAMES[move.src]}→{PEG_NAMES[move.dst]}" for move in moves)
    count = tr("{name}: {summary}", name=name, summary=amounts.count_or_why_not(route.count))
    if not listed:
        return [count]
    return [count, tr("One way: {moves}", moves=f"{listed} …" if route.length > _MOST_LISTED else listed)]


def answer_key(paper: Paper, lesson: Lesson) -> Slices[None]:
    code = language()
    for number, page in enumerate(lesson.pages, 1):
        lines = [_verdict(page, *page.judge)] if page.judge else []
        if page.kind.is_by_hand:
            lines += yield from _solution(page)
        if page.question:
            answer = wording(page.answer, code) or tr("in the student's own words")
            lines += [wording(page.question, code), tr("Answer: {answer}", answer=answer)]
        notes = wording(page.notes, code)
        if lines or notes:
            paper.paragraph(f"{number}. {wording(page.title, code)}", 25, bold=True, before=22, keeps=70)
        for line in lines:
            paper.paragraph(line)
        for note in filter(None, notes.splitlines()):
            for first in range(0, len(note), _LONGEST_PARAGRAPH):
                paper.paragraph(note[first : first + _LONGEST_PARAGRAPH], 20)
        yield number / len(lesson.pages)
    if not any(page.judge or page.kind.is_by_hand or page.question for page in lesson.pages):
        paper.paragraph(tr("This lesson has no tasks or questions."), before=22)
