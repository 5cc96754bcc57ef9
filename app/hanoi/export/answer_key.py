"""A lesson's answers on paper, for the teacher: worked out afresh wherever the app can."""

from itertools import islice

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.counts import Count
from hanoi.core.solve.planner import needs_search, solve
from hanoi.core.solve.search import search
from hanoi.core.teach.arranging import arrangement, solved
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.core.teach.page_kinds import ARRANGE, PLAN, PREDICT
from hanoi.core.teach.plans import tower_on
from hanoi.core.teach.predictions import stops_on
from hanoi.core.teach.results import PuzzleKind
from hanoi.export.paper import Paper
from hanoi.export.sheet_items import SheetItem, sheet_items
from hanoi.text import amounts
from hanoi.text.language import language, say, tr
from hanoi.text.plans import three_steps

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


def _answers(item: SheetItem) -> Slices[list[str]]:
    page, code = item.page, language()
    lines = [_verdict(page, *page.judge)] if page.judge else []
    if page.kind.is_by_hand:
        lines += yield from _solution(page)
    if page.kind is PLAN:
        lines += [f"({number}) {step}" for number, step in enumerate(three_steps(tower_on(page)), 1)]
    if page.kind is PREDICT:
        lines += [f"({number}) {say(stop.right.text)}" for number, stop in enumerate(stops_on(page), 1)]
    if page.program and page.kind is not ARRANGE:
        lines.append(tr("Any program that passes when it is run in the app."))
    if page.question:
        answer = wording(page.answer, code) or tr("in the student's own words")
        lines += [wording(page.question, code), tr("Answer: {answer}", answer=answer)]
    return lines


def _notes(paper: Paper, page: Page) -> None:
    for note in filter(None, wording(page.notes, language()).splitlines()):
        for first in range(0, len(note), _LONGEST_PARAGRAPH):
            paper.paragraph(note[first : first + _LONGEST_PARAGRAPH], 20)


def _item(paper: Paper, item: SheetItem) -> Slices[None]:
    page, puzzle = item.page, item.page.board.timeline.puzzle
    paper.paragraph(item.heading, 25, bold=True, before=22, keeps=70)
    for line in (yield from _answers(item)):
        paper.paragraph(line)
    if page.kind is ARRANGE:
        paper.listing(list(enumerate(solved(arrangement(page.program)).source.splitlines(), 1)), None)
    if item.table:
        counts = (amounts.count_or_why_not(PuzzleKind.of(puzzle).minimum(sizes)) for sizes in item.table)
        paper.take(10)
        paper.table([amounts.sizes_title(puzzle.rules), *map(str, item.table)], [tr("Fewest moves"), *counts])
    _notes(paper, page)


def answer_key(paper: Paper, lesson: Lesson) -> Slices[None]:
    """The handout's items by their numbers, and after them the notes of the pages that are not among those."""
    asked = [item for item in sheet_items(lesson) if item.number]
    for place, item in enumerate(asked, 1):
        yield from _item(paper, item)
        yield place / len(asked)
    if not asked:
        paper.paragraph(tr("This lesson has no tasks or questions."), before=22)
    others = [page for page in lesson.pages if page.notes and all(page is not item.page for item in asked)]
    if others:
        paper.paragraph(tr("Notes on the other pages"), 27, bold=True, before=40, keeps=170)
    for page in others:
        paper.paragraph(wording(page.title, language()), bold=True, before=16, keeps=100)
        _notes(paper, page)
