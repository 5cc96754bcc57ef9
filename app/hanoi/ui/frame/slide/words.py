"""The open page's words, at a size for the back row."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF

from hanoi.core.teach.lesson import Page, wording
from hanoi.state.lesson_player import Reply
from hanoi.text.captions import Line
from hanoi.text.language import language, say
from hanoi.ui.frame.page_document import largest_size
from hanoi.ui.frame.page_view import PageView, reply_lines, task_lines

_SMALLEST_SHARE, _LARGEST_SHARE = 1 / 20, 1 / 17
"""Of the screen's height. Only words that can't fit go smaller."""


class SlideWords(PageView):
    def needed_height(self, width: int) -> int:
        """At the smallest size, for whichever of the page's beats needs most."""
        page = self.pages.page
        return ceil(self._tallest(page, width, ceil(self.window().height() * _SMALLEST_SHARE))) if page else 0

    def _tallest(self, page: Page, width: int, px: int) -> float:
        if page.question:
            beats = [(line, reply not in (Reply.RIGHT, Reply.SHOWN)) for reply, line in reply_lines(page).items()]
        else:
            lines = task_lines(page).values() if page.kind.is_by_hand else [Line(say(page.kind.prompt))]
            beats = [(line, False) for line in lines]
        title = wording(page.title, language())
        return max(self.document(page, line, asking, width, px, title).height for line, asking in beats)

    def arrange(self) -> None:
        page, width = self.pages.page, self.width()
        if page and page is self.page:
            largest = ceil(self.window().height() * _LARGEST_SHARE)
            px = largest_size(partial(self._tallest, page, width), largest, self.height())
            title = wording(page.title, language())
            self.place(page, self.document(page, self.line, self.asking, width, px, title), QPointF())
