"""A lesson on paper: each page's words and board, and what its text points to in the open panel."""

from PySide6.QtCore import QPointF, QRectF

from hanoi.core.slices import Slices
from hanoi.core.teach import proof
from hanoi.core.teach.arranging import arrangement
from hanoi.core.teach.assignment import first_code
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.core.teach.listings import listing
from hanoi.core.teach.page_kinds import ARRANGE, DEBUG, PLAN, PREDICT
from hanoi.core.teach.predictions import stops_on
from hanoi.export.paper import BODY, PRINT, Paper, blanks_for
from hanoi.export.sheet_items import SheetItem, sheet_items
from hanoi.scene.picture import Picture
from hanoi.scene.typeset import Span
from hanoi.text import amounts, recursion
from hanoi.text.language import language, say, tr
from hanoi.ui.frame.page_document import AnswerControls, PageDocument, largest_size
from hanoi.ui.frame.page_picture import paint_picture

_LINE_HEIGHT = 44


def _picture(page: Page) -> Picture:
    timeline = page.board.timeline
    picture = Picture(timeline.puzzle, timeline.step(page.board.step).position)
    picture = (picture.about_to(page.judge) if page.judge else picture).beside(page.board.panel)
    return picture._replace(golden=picture.golden or page.golden)


def _panel_words(page: Page, picture: Picture) -> list[Span]:
    puzzle = picture.puzzle
    if page.program:
        lines = enumerate(first_code(page).splitlines(), 1)
        return [Span("\n".join(f"{at:2} {line}" for at, line in lines), code=True)]
    if page.board.panel == "recurrence":
        return [
            Span(say(proof.PARTS[part][place].text))
            for part, place in map(proof.LINES.__getitem__, proof.lines_on(page.reveal))
        ]
    if page.board.panel == "recursion" and not page.board.blocks:
        listed = listing(puzzle.rules.listing(puzzle.pegs, page.board.base) or "", "python")
        return [Span("\n".join(line.text for line in listed), code=True)]
    return [Span(rule) for rule in recursion.alternating_rules()] if picture.clockwise else []


def _task(page: Page) -> str:
    """As it is done with a pencil."""
    if page.kind is PREDICT:
        return tr("{question} Write each call, move and return that follows.", question=stops_on(page)[0].question)
    if page.kind is ARRANGE:
        return tr("Write the lines in the right order, and fill in any gaps.")
    return say(page.kind.prompt)


def _lines_to_write_on(page: Page) -> list[str]:
    """Each by its label."""
    if page.kind is PLAN:
        return ["1.", "2.", "3."]
    if page.kind is PREDICT:
        return [f"{number}." for number, _ in enumerate(stops_on(page), 1)]
    if page.kind is ARRANGE:
        return [""] * len(arrangement(page.program).lines)
    if page.program:
        return [""] * (2 if page.kind is DEBUG or len(page.program.splitlines()) > 5 else 6)
    return [""] * 2 if page.question and not (page.answer or page.choices) else []


def _document(paper: Paper, item: SheetItem, picture: Picture, width: float) -> PageDocument:
    page = item.page
    asked = tr("Is this move allowed?") if page.judge and not page.question else "", _task(page)
    more = [*_panel_words(page, picture), *(Span(text, bold=True) for text in asked)]
    controls = AnswerControls("", _LINE_HEIGHT) if page.judge or page.answer or page.choices else None

    def at_size(px: int) -> PageDocument:
        return PageDocument(page, PRINT, width, px, item.heading, None, controls, more)

    return at_size(largest_size(lambda px: at_size(px).height, BODY, paper.height * 0.7))


def _item(paper: Paper, item: SheetItem) -> None:
    page, picture, labels = item.page, _picture(item.page), _lines_to_write_on(item.page)
    board_height = 0 if page.program or not page.has_tower_or_picture else 290 if picture.clockwise else 205
    width = paper.width * 0.6 if board_height else paper.width
    blanks = blanks_for(page.board.timeline.plan_from(page.board.step).length) if page.kind.is_by_hand else 0
    document = _document(paper, item, picture, width - 20)
    height = max(board_height + 10, document.height + 30)
    # A question stays on one sheet with the room for its answer.
    paper.need(min(paper.height, height + _LINE_HEIGHT * (len(labels) + blanks / 5 + (4 if item.table else 0)) + 20))
    box = paper.take(height)
    document.paint(paper.painter, corner := QPointF(0, box.top() + 14))
    for choice, place in zip(page.choices, document.boxes, strict=False):
        paper.text(place.translated(corner), f"☐ {wording(choice, language())}", document.px)
    if document.boxes and not page.choices:
        paper.rule(document.boxes[0].united(document.boxes[1]).translated(corner))
    beside = QRectF(width, box.top() + 8, paper.width - width, board_height)
    if page.picture:
        paint_picture(paper.painter, beside, page.picture, PRINT.ink)
    elif board_height:
        paper.board(beside, picture)
    paper.numbered_blanks([""] * blanks)
    for label in labels:
        paper.blank(paper.take(_LINE_HEIGHT), label)
    if item.table:
        title, empty = amounts.sizes_title(picture.puzzle.rules), [""] * len(item.table)
        paper.take(10)
        paper.table([title, *map(str, item.table)], [tr("Our best"), *empty], [tr("We predict"), *empty])
    paper.top += 20


def handout(paper: Paper, lesson: Lesson) -> Slices[None]:
    items = sheet_items(lesson)
    for place, item in enumerate(items, 1):
        _item(paper, item)
        if "results" in item.page.reveal:
            # What follows tells the class what it was meant to find.
            paper.end_sheet()
        yield place / len(items)
