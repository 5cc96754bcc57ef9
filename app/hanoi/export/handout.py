"""A lesson on paper: each page's words and board, and what its text points to in the open panel."""

from PySide6.QtCore import QPointF, QRectF

from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.core.teach.listings import listing
from hanoi.export.paper import BODY, PRINT, Paper, blanks_for
from hanoi.scene.picture import Picture
from hanoi.scene.typeset import Span
from hanoi.text import amounts, recursion
from hanoi.text.language import language, say, tr
from hanoi.ui.frame.page_document import AnswerControls, PageDocument, largest_size

_RESULT_COLUMNS, _LINE_HEIGHT = 6, 44


def _picture(page: Page) -> Picture:
    timeline = page.board.timeline
    picture = Picture(timeline.puzzle, timeline.step(page.board.step).position)
    picture = (picture.about_to(page.judge) if page.judge else picture).beside(page.board.panel)
    return picture._replace(golden=picture.golden or page.golden)


def _panel_words(page: Page, picture: Picture) -> list[Span]:
    puzzle = picture.puzzle
    if page.program:
        return [Span("\n".join(f"{at:2} {line}" for at, line in enumerate(page.program.splitlines(), 1)), code=True)]
    if page.board.panel == "recursion" and not page.board.blocks:
        lines = listing(puzzle.rules.listing(puzzle.pegs, page.board.base) or "", "python")
        return [Span("\n".join(line.text for line in lines), code=True)]
    return [Span(rule) for rule in recursion.alternating_rules()] if picture.clockwise else []


def _document(paper: Paper, number: int, page: Page, picture: Picture, width: float) -> PageDocument:
    title = f"{number}. {wording(page.title, language())}"
    asked = tr("Is this move allowed?") if page.judge and not page.question else "", say(page.kind.prompt)
    more = [*_panel_words(page, picture), *(Span(text, bold=True) for text in asked)]
    controls = AnswerControls("", _LINE_HEIGHT) if page.judge or page.question else None

    def at_size(px: int) -> PageDocument:
        return PageDocument(page, PRINT, width, px, title, None, controls, more)

    return at_size(largest_size(lambda px: at_size(px).height, BODY, paper.height * 0.7))


def _page(paper: Paper, number: int, page: Page, brings_table: bool) -> None:
    picture, width, timeline = _picture(page), paper.width * 0.6, page.board.timeline
    document, board_height = _document(paper, number, page, picture, width - 20), 290 if picture.clockwise else 205
    box = paper.take(max(board_height + 10, document.height + 30))
    document.paint(paper.painter, corner := QPointF(0, box.top() + 14))
    for choice, place in zip(page.choices, document.boxes, strict=False):
        paper.text(place.translated(corner), f"☐ {wording(choice, language())}", document.px)
    if document.boxes and not page.choices:
        paper.rule(document.boxes[0].united(document.boxes[1]).translated(corner))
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
