"""The picture that a teacher has put on a page."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt, SignalInstance
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.page_limits import LARGEST_PICTURE
from hanoi.files.disk import MIB, read_bytes
from hanoi.scene.painting import paint_on
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import tr
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_LARGEST_FILE, _LARGEST_SIZE = 30 * MIB, QSize(1600, 1200)
_KEEP_SHAPE, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


@lru_cache(maxsize=2)
def image_in(data: bytes) -> QImage:
    """It is upright, and null if the data is damaged or too large for Qt."""
    (buffer := QBuffer()).setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    image = reader.read()
    is_large = image.size().boundedTo(_LARGEST_SIZE) != image.size()
    return image.scaled(_LARGEST_SIZE, _KEEP_SHAPE, _SMOOTH) if is_large else image


def _encoded(image: QImage, kind: bytes) -> bytes:
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, kind).write(image)
    return bytes(buffer.data().data())


def picture_from(path: Path) -> bytes:
    """Small enough for a lesson, and without what a camera notes of the place and time."""
    image = image_in(read_bytes(path, _LARGEST_FILE))
    if image.isNull():
        raise Problem("“{name}” is no picture that can be read. Save it as PNG or JPEG", name=path.name)
    (plain := QImage(image.size(), QImage.Format.Format_RGB32)).fill(Qt.GlobalColor.white)
    paint_on(plain, lambda painter: painter.drawImage(0, 0, image))
    data = _encoded(plain, b"png")
    while len(data) > LARGEST_PICTURE:
        data, plain = _encoded(plain, b"jpeg"), plain.scaled(plain.size() * 0.8, _KEEP_SHAPE, _SMOOTH)
    return data


def paint_picture(painter: QPainter, box: QRectF, data: bytes, ink: str) -> None:
    if (image := image_in(data)).isNull():
        draw_text(painter, box, tr("This picture can't be read"), box.height() / 14, ink, align=CENTRE)
        return
    place = QRectF(box.topLeft(), image.size().toSizeF().scaled(box.size(), _KEEP_SHAPE))
    place.moveCenter(box.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, image)


class PagePicture(Painted):
    def __init__(self, page: Callable[[], Page | None], look: Look, changed: SignalInstance) -> None:
        super().__init__(look, "pagePicture", tr("Picture"))
        self._page = page
        self.follow(changed)

    def still_state(self) -> object:
        return ((page := self._page()) and page.picture,)

    def paint(self, painter: QPainter) -> None:
        if (page := self._page()) and page.picture:
            margin = self.look.px(12)
            box = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
            paint_picture(painter, box, page.picture, self.look.theme.soft_ink)
