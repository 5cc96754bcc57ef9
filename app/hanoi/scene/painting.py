"""Opening a painter safely, and dividing its room into rows and columns."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintDevice, QPainter

Drawing = Callable[[QPainter], None]


def paint_on(device: QPaintDevice, draw: Drawing) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)


def rows(box: QRectF, *weights: float) -> list[QRectF]:
    """Cut a box into rows with heights in these proportions."""
    cut, top, share = [], box.top(), box.height() / sum(weights)
    for weight in weights:
        cut.append(QRectF(box.left(), top, box.width(), weight * share))
        top += weight * share
    return cut


def windowed(count: int, room: int, *wanted: int) -> list[int | None]:
    """As many of the indexes below `count` as there is room for, around the wanted ones. None stands for a gap."""
    if count <= room:
        return list(range(count))
    near = dict.fromkeys(index + offset for reach in range(room) for index in wanted for offset in (-reach, reach))
    candidates = [index for index in near if 0 <= index < count]
    for kept in range(room, 0, -1):
        shown: list[int | None] = []
        for before, index in pairwise([-1, *sorted(candidates[:kept]), count]):
            shown += [index] if index == before + 1 else [before + 1 if index == before + 2 else None, index]
        if len(shown) <= room + 1:
            break
    return shown[:-1]


def columns(box: QRectF, *weights: float) -> list[QRectF]:
    flipped = rows(QRectF(box.top(), box.left(), box.height(), box.width()), *weights)
    return [QRectF(cell.top(), cell.left(), cell.height(), cell.width()) for cell in flipped]
