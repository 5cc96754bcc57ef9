"""The sheets that can be printed, and the making of the storyboard and the record sheet with its key."""

import random
from contextlib import closing
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice

from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.rules.base import Offer
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import solve
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.results import PuzzleKind
from hanoi.export.answer_key import answer_key
from hanoi.export.handout import handout
from hanoi.export.paper import PRINT, Paper, blanks_for, sheet_layout
from hanoi.export.pdf import pdf_of
from hanoi.export.request import LESSON_SHEETS, Request
from hanoi.scene.painting import columns, rows
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE
from hanoi.text import amounts, captions
from hanoi.text.language import language, tr

_TABLE_ROWS, _POSITIONS = 8, 3


def _heading(paper: Paper, title: str, puzzle: Puzzle | None, for_pupil: bool) -> None:
    paper.paragraph(title, 38, bold=True)
    if for_pupil:
        name, group, date = columns(paper.take(56).adjusted(0, 14, 0, 0), 3, 2, 2)
        paper.blank(name, tr("Name"))
        paper.blank(group, tr("Class"))
        paper.blank(date, tr("Date"))
    if puzzle:
        rules = tr("Move one top disc at a time, never onto a smaller one. {more}", more=puzzle.rules.summary)
        paper.paragraph(tr("{one}. {two}", one=captions.task(puzzle).text, two=rules), before=10)


def _storyboard(paper: Paper, request: Request) -> Slices[None]:
    board, puzzle, count = request.work.board, request.work.board.timeline.puzzle, request.last - request.first + 1
    _heading(paper, tr("Move by move"), puzzle, for_pupil=False)
    roomy = count <= 8 or puzzle.pegs > 4 or puzzle.discs > 6 or puzzle.goal_peg is None
    across, height = (2, (paper.height - paper.top) / 4) if roomy else (3, (paper.height - paper.top) / 6)
    last_move, cells = board.timeline.arrival(request.first).last_move, list[QRectF]()
    for done, step in enumerate(islice(board.timeline.walk(request.first), count)):
        cells = cells or columns(paper.take(height), *[1] * across)
        cell = cells.pop(0).adjusted(5, 8, -5, 0)
        fill_round(paper.painter, cell, 10, PRINT.ground, pen(PRINT.muted, 1))
        title, inside = rows(cell.adjusted(8, 4, -8, -3), 30, cell.height() - 37)
        words = captions.moving(step.number, last_move, puzzle.rules).text if last_move else tr("Start")
        paper.text(title, words, 20, bold=True, align=CENTRE)
        paper.board(inside, Picture(puzzle, step.position, suggested=last_move))
        last_move = step.move
        yield done / count


def _way(move: Move | None) -> str:
    return f"{PEG_NAMES[move.src]} → {PEG_NAMES[move.dst]}" if move else ""


def _record(paper: Paper, puzzle: Puzzle, is_key: bool) -> Slices[None]:
    _heading(paper, tr("Answer key") if is_key else tr("Record sheet"), puzzle, for_pupil=not is_key)
    paper.board(paper.take(250).adjusted(paper.width * 0.2, 0, -paper.width * 0.2, 0), Picture(puzzle, puzzle.start))
    route = solve(puzzle)
    blanks = blanks_for(route.length)
    task = (
        tr("1. Write down your moves, such as A → C.")
        if route.length <= blanks
        else tr("1. Write down your first {count} moves, such as A → C.", count=blanks)
    )
    paper.paragraph(task, bold=True, keeps=90)
    moves = [step.move for step in islice(route.walk(), blanks if is_key else 0)] + [None] * blanks
    paper.numbered_blanks([_way(move) for move in moves[:blanks]])
    if is_key:
        paper.paragraph(
            tr("{moves} in all. Accept any legal solution that is as short.", moves=amounts.moves(route.length)),
            20,
            before=12,
        )
    yield 0.3
    yield from _count_table(paper, puzzle, is_key)
    yield 0.6
    _positions(paper, puzzle, is_key)


def _count_table(paper: Paper, puzzle: Puzzle, is_key: bool) -> Slices[None]:
    paper.paragraph(
        tr("2. Find the fewest moves for each tower. What is the pattern?"), bold=True, before=28, keeps=170
    )
    kind = PuzzleKind.of(puzzle)
    sizes = range(1, min(_TABLE_ROWS, kind.most_rows) + 1)
    if is_key:
        yield from kind.search(sizes[-1])
    heading = amounts.sizes_title(puzzle.rules)
    counts = [(amounts.count_or_why_not(kind.minimum(size)) if is_key else "") for size in sizes]
    paper.table([heading, *map(str, sizes)], [tr("Fewest moves"), *counts])
    known = puzzle.rules.formula(1, *puzzle.ends)
    formula = known.general if known else tr("we know no formula")
    if puzzle.offers(Offer.PARKING):
        formula = tr("the differences are powers of 2")
    paper.blank(paper.take(60).adjusted(0, 18, 0, 0), tr("Pattern"), formula if is_key else "")


def _positions(paper: Paper, puzzle: Puzzle, is_key: bool) -> None:
    pegs = min(puzzle.pegs, 4) if puzzle.offers(Offer.MORE_PEGS) else puzzle.pegs
    small = puzzle.resized(sizes=2 if puzzle.rules.discs_per_size > 1 else 3 if puzzle.sizes <= 3 else 4, pegs=pegs)
    paper.paragraph(
        tr("3. From each position, build the tower on {peg} in the fewest moves.", peg=PEG_NAMES[small.ends[1]])
        if small.rules.one_tower
        else tr("3. From each position, reach the goal in the fewest moves."),
        bold=True,
        before=28,
        keeps=290,
    )
    # Seeded, so that the sheet and its key agree.
    chance, starts = random.Random(small.discs), {small.start: None}
    while len(starts) <= _POSITIONS:
        starts[shuffled(small, small.goal, chance)] = None
    for start, box in zip(list(starts)[1:], columns(paper.take(290), *[1] * _POSITIONS), strict=True):
        route, (picture, count, first) = solve(posed := Puzzle(small.rules, start, small.goal)), rows(box, 200, 45, 45)
        paper.board(picture.adjusted(0, 0, -12, 0), Picture(posed, start))
        paper.blank(count, tr("Fewest moves"), amounts.count_or_why_not(route.count) if is_key else "")
        paper.blank(first, tr("A first move"), _way(next(route.walk()).move) if is_key else "")


def title_of(request: Request) -> str:
    lesson = request.work.lesson if request.sheet in LESSON_SHEETS else None
    return (wording(lesson.title, language()) if lesson else "") or tr("The Tower of Hanoi")


def draw_sheet(request: Request, device: QPagedPaintDevice) -> Slices[None]:
    lesson, title = request.work.lesson, title_of(request)
    with closing(Paper(device, title)) as paper:
        if lesson and request.sheet == "lesson":
            _heading(paper, title, None, for_pupil=True)
            yield from handout(paper, lesson)
        elif lesson and request.sheet == "lesson-key":
            _heading(paper, tr("{name}: {summary}", name=tr("Answer key"), summary=title), None, for_pupil=False)
            yield from answer_key(paper, lesson)
        elif request.sheet == "storyboard":
            yield from _storyboard(paper, request)
        else:
            yield from _record(paper, request.work.board.timeline.puzzle, request.sheet == "key")


def worksheet(request: Request) -> Slices[bytes]:
    return pdf_of(sheet_layout(request.paper), title_of(request), partial(draw_sheet, request))
