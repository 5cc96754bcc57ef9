"""The open page's number, which is also the button for the list of pages."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu

from hanoi.core.phrase import excerpt
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.assignments import page_title
from hanoi.text.language import tr
from hanoi.ui.widgets.choices import drop_down
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.pills import PillButton


class PageNumber(PillButton):
    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look, "", "pageNumber", self._offer_pages)
        self._pages = pages
        self.setAccessibleName(tr("Page"))
        self.setToolTip(tr("All pages"))
        pages.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(82), self.look.target)

    def _follow(self) -> None:
        lesson = self._pages.lesson
        self.setText(f"{self._pages.index + 1} / {len(lesson.pages)}" if lesson else "")
        self.setAccessibleDescription(self.text())

    def _offer_pages(self) -> None:
        menu, pages = QMenu(self.window()), self._pages
        for index, page in enumerate(pages.lesson.pages if pages.lesson else ()):
            action = menu.addAction(
                excerpt(page_title(page, index), 60).replace("&", "&&"), partial(pages.turn_to, index)
            )
            action.setCheckable(True)
            action.setChecked(index == pages.index)
        drop_down(menu, self)
