"""Small pictures of what an export will hold, and of the page that is being edited."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from hanoi.core.teach.work import Work
from hanoi.scene.painting import Drawing, paint_on
from hanoi.scene.shapes import pen
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import tr
from hanoi.ui.frame.slide.still import SLIDE_SIZE, StillSlide
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_LONGEST_SIDE = 1280
_MARGIN = 30
"""Around a sheet, in its own pixels."""


class ExportPreview(Painted):
    def __init__(self, look: Look) -> None:
        super().__init__(look, "exportPreview", tr("Preview"))
        self.image = QImage()
        self.setMinimumWidth(look.px(300))

    def clear(self) -> None:
        self.image = QImage()
        self.setAccessibleDescription("")
        self.update()

    def show_drawing(self, size: tuple[int, int], draw: Drawing, description: str) -> None:
        scale = min(1, _LONGEST_SIDE / max(size))

        def reduced(painter: QPainter) -> None:
            painter.scale(scale, scale)
            draw(painter)

        self.image = QImage(round(size[0] * scale), round(size[1] * scale), QImage.Format.Format_RGB32)
        self.image.fill(self.look.theme.ground)
        paint_on(self.image, reduced)
        self.setAccessibleDescription(description)
        self.update()

    def show_slide(self, work: Work) -> None:
        stage = StillSlide(work, self.look.theme)
        words = stage.findChild(QWidget, "lesson")
        described = words.accessibleDescription() if words else ""
        self.show_drawing(SLIDE_SIZE, lambda painter: stage.draw_on(painter, SLIDE_SIZE[0]), described)
        stage.close()

    def show_sheets(self, sheets: list[QImage], description: str) -> None:
        width, height = sheets[0].width() + 2 * _MARGIN, sheets[0].height() + 2 * _MARGIN

        def draw(painter: QPainter) -> None:
            for place, sheet in enumerate(sheets):
                painter.fillRect(place * (width + _MARGIN // 2), 0, width, height, Qt.GlobalColor.white)
                painter.drawImage(place * (width + _MARGIN // 2) + _MARGIN, _MARGIN, sheet)

        self.show_drawing((len(sheets) * (width + _MARGIN // 2) - _MARGIN // 2, height), draw, description)

    def paint(self, painter: QPainter) -> None:
        if self.image.isNull():
            return
        size = self.image.size().scaled(self.width() - 2, self.height() - 2, Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF((self.width() - size.width()) // 2, 1, size.width(), size.height())
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(box, self.image.scaled(size * self.devicePixelRatioF(), mode=smooth))
        painter.setPen(pen(self.look.theme.muted, 1))
        painter.drawRect(box)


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
            self.show_slide(Work(page.board, self._pages.lesson, self._pages.index))
