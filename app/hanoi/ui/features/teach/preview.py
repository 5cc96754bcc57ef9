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
            stage = StillSlide(Work(page.board, self._pages.lesson, self._pages.index), self.look.theme)
            words = stage.findChild(QWidget, "lesson")
            self.show_drawing(
                SLIDE_SIZE,
                lambda painter: stage.draw_on(painter, SLIDE_SIZE[0]),
                words.accessibleDescription() if words else "",
            )
            stage.close()
