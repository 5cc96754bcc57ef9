"""A lesson on paper: each page's words and board, and what its text points to in the open panel."""

from PySide6.QtCore import QRectF

from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.core.teach.listings import listing
from hanoi.export.paper import BODY, PRINT, Paper, blanks_for
from hanoi.scene.picture import Airborne, Picture
from hanoi.scene.typeset import Span, draw_block, fit
from hanoi.text import amounts, recursion
from hanoi.text.language import language, say, tr

_RESULT_COLUMNS = 6


def _words(number: int, page: Page) -> tuple[Span, ...]:
    code = language()
    asked = (
        tr("Is this move allowed?") if page.judge else "",
        say(page.kind.prompt),
        wording(page.question, code),
    )
    return (
        Span(f"{number}. {wording(page.title, code)}", 1.1, bold=True),
        *(Span(f"\n{text}") for text in (wording(page.text, code),) if text),
        *(Span(f"\n{text}", bold=True) for text in asked if text),
        *(Span(f"\n☐ {wording(choice, code)}") for choice in page.choices),
    )


def _picture(page: Page) -> Picture:
    timeline = page.board.timeline
    picture = Picture(timeline.puzzle, timeline.step(page.board.step).position)
    if page.judge and picture.position[page.judge[0]]:
        picture = picture._replace(airborne=Airborne(*page.judge, lifted=True, poised=True))
    picture = picture.beside(page.board.panel)
    return picture._replace(golden=picture.golden or page.golden)


def _panel_words(page: Page, picture: Picture) -> tuple[Span, ...]:
    puzzle = picture.puzzle
    if page.program:
        return tuple(Span(f"\n{at:2} {line}", 0.8, code=True) for at, line in enumerate(page.program.splitlines(), 1))
    if page.board.panel == "recursion" and not page.board.blocks:
        lines = listing(puzzle.rules.listing(puzzle.pegs, page.board.base) or "", "python")
        return tuple(Span(f"\n{line.text}", 0.9, code=True) for line in lines)
    return tuple(Span(f"\n{rule}") for rule in recursion.alternating_rules()) if picture.clockwise else ()


def _page(paper: Paper, number: int, page: Page, brings_table: bool) -> None:
    picture, width, timeline = _picture(page), paper.width * 0.6, page.board.timeline
    spans = _words(number, page) + _panel_words(page, picture)
    block = fit(spans, QRectF(0, 0, width - 20, paper.height * 0.7), BODY, wrap=True)
    needs_line, board_height = bool(page.judge or page.question) and not page.choices, 290 if picture.clockwise else 205
    box = paper.take(max(board_height + 10, block.height + (56 if needs_line else 0) + 30))
    draw_block(paper.painter, QRectF(0, box.top() + 14, width - 20, block.height), block, PRINT.ink)
    if needs_line:
        paper.rule(QRectF(0, box.top() + block.height + 16, width - 20, 46))
    paper.board(QRectF(width, box.top() + 8, paper.width - width, board_height), picture)
    if page.kind.is_by_hand:
        paper.numbered_blanks([""] * blanks_for(timeline.plan_from(page.board.step).length))
        paper.take(20)
    if brings_table:
        sizes, empty = map(str, range(1, _RESULT_COLUMNS + 1)), [""] * _RESULT_COLUMNS
        title = amounts.sizes_title(picture.puzzle.rules)
        paper.table([title, *sizes], [tr("Our best"), *empty], [tr("We predict"), *empty])
        paper.take(20)


def handout(paper: Paper, lesson: Lesson) -> Slices[None]:
    """Pages keep the numbers that they have on the screen."""
    printed = [(number, page) for number, page in enumerate(lesson.pages, 1) if not page.screen_only]
    first_results = next((page for _, page in printed if page.board.panel == "results"), None)
    for number, page in printed:
        _page(paper, number, page, brings_table=page is first_results)
        if "results" in page.reveal:
            # What follows tells the class what it was meant to find.
            paper.end_sheet()
        yield number / len(lesson.pages)
