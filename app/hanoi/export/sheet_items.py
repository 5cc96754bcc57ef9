"""What a lesson puts on paper. The handout and its answer key both go by this list, so their numbers agree."""

from typing import NamedTuple

from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.text.language import language

_LEAST_COLUMNS, _MOST_COLUMNS = 6, 10


class SheetItem(NamedTuple):
    page: Page
    number: int | None
    """None for a page that is only to be read."""
    table: range
    """The numbers of discs in the table that it brings, if it does."""

    @property
    def heading(self) -> str:
        title = wording(self.page.title, language())
        return f"{self.number}. {title}" if self.number else title


def sheet_items(lesson: Lesson) -> list[SheetItem]:
    printed, items, count, tabled = [page for page in lesson.pages if not page.screen_only], [], 0, set()
    for page in printed:
        puzzle, table = page.board.timeline.puzzle, range(0)
        if page.board.panel == "results" and (puzzle.rules, puzzle.pegs) not in tabled:
            tabled.add((puzzle.rules, puzzle.pegs))
            table = range(1, min(max(_LEAST_COLUMNS, puzzle.sizes), _MOST_COLUMNS) + 1)
        is_asked = bool(page.is_asked or page.judge or table)
        count += 1 if is_asked else 0
        items.append(SheetItem(page, count if is_asked else None, table))
    return items
