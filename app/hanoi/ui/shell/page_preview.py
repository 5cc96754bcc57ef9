"""The page that is being edited, as the stage will show it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from hanoi.core.teach.work import Work
from hanoi.state.open_lesson import OpenLesson
from hanoi.ui.dialogs.export_preview import ExportPreview
from hanoi.ui.shell.offscreen_stage import STAGE_SIZE, OffscreenStage
from hanoi.ui.widgets.look import Look

_AFTER_TYPING_MS = 120


class PagePreview(ExportPreview):
    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look)
        self._pages = pages
        self.setObjectName("pagePreview")
        self.setMinimumSize(look.px(160), look.px(90))
        self._pause = QTimer(self, singleShot=True, interval=_AFTER_TYPING_MS)
        self._pause.timeout.connect(self._show_page)
        self.follow(pages.changed)

    def refresh(self) -> None:
        self._pause.start()

    def _show_page(self) -> None:
        if page := self._pages.page:
            stage = OffscreenStage(Work(page.board, self._pages.lesson, self._pages.index), self.look.theme)
            words = stage.findChild(QWidget, "lesson")
            self.show_drawing(
                STAGE_SIZE,
                lambda painter: stage.draw_on(painter, STAGE_SIZE[0]),
                words.accessibleDescription() if words else "",
            )
            stage.close()
