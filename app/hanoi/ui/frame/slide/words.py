"""The open page's words, at a size for the back row."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF

from hanoi.core.teach.lesson import Page, wording
from hanoi.state.lesson_player import Reply
from hanoi.text.captions import Line
from hanoi.text.language import language, say
from hanoi.ui.frame.page_document import largest_size
from hanoi.ui.frame.page_view import PageView, prediction_line, reply_lines, task_lines

_SMALLEST_SHARE, _LARGEST_SHARE, _SHARE_WHEN_ALONE = 1 / 20, 1 / 17, 1 / 14
"""Of the screen's height. Only words that can't fit go smaller."""


class SlideWords(PageView):
    def takes_answer(self, page: Page) -> bool:
        """What is to be written at length is not typed on the stage."""
        return bool(page.answer or page.choices)

    def needed_height(self, width: int) -> int:
        """At the smallest size, for whichever of the page's beats needs most."""
        page = self.pages.page
        return ceil(self._tallest(page, width, ceil(self.window().height() * _SMALLEST_SHARE))) if page else 0

    def _tallest(self, page: Page, width: int, px: int) -> float:
        title = wording(page.title, language())
        if predicting := self.player.predicting:
            choices = (each for stop in predicting.stops for each in stop.choices)
            longest = max((prediction_line(each, False, False) for each in choices), key=lambda line: len(line.text))
            fullest = max(predicting.stops, key=lambda stop: len(stop.choices))
            return self.document(predicting.page_at(fullest), longest, True, width, px, title).height
        if page.question:
            lines_by_reply = reply_lines(page).items() if self.takes_answer(page) else ()
            beats = [(line, reply not in (Reply.RIGHT, Reply.SHOWN)) for reply, line in lines_by_reply]
            beats.append((self.line, self.asking) if page is self.page and not page.has_tower else (Line(), False))
        else:
            lines = task_lines(page).values() if page.kind.is_by_hand else [Line(say(page.kind.prompt)), self.line]
            beats = [(line, False) for line in lines]
        return max(self.document(page, line, asking, width, px, title).height for line, asking in beats)

    def arrange(self) -> None:
        page, width = self.player.page, self.width()
        if page and page is self.page:
            is_alone = (
                not page.has_tower
                and width > self.window().width() * 0.7
                and self.height() > self.window().height() / 2
            )
            largest = ceil(self.window().height() * (_SHARE_WHEN_ALONE if is_alone else _LARGEST_SHARE))
            px = largest_size(partial(self._tallest, page, width), largest, self.height())
            title = wording(page.title, language())
            top = max(0, self.height() - self._tallest(page, width, px)) * 0.4 if is_alone else 0
            self.place(page, self.document(page, self.line, self.asking, width, px, title), QPointF(0, top))
