"""The pictures that keep children's work apart on a shared computer. A child who can't yet read can remember one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from hanoi.assets import read_asset
from hanoi.scene.shapes import fill_round, pen
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import Tile
from hanoi.ui.widgets.layouts import grid_of
from hanoi.ui.widgets.look import Look


def picture_titles() -> dict[str, str]:
    """By the name that is stored, so a name must never change."""
    return {
        "cat": tr("Cat"),
        "fish": tr("Fish"),
        "apple": tr("Apple"),
        "sun": tr("Sun"),
        "tree": tr("Fir tree"),
        "boat": tr("Boat"),
        "house": tr("House"),
        "heart": tr("Heart"),
        "moon": tr("Moon"),
        "car": tr("Car"),
        "flower": tr("Flower"),
        "umbrella": tr("Umbrella"),
        "rocket": tr("Rocket"),
        "key": tr("Door key"),
        "balloon": tr("Balloon"),
        "panda": tr("Panda"),
    }


class _PictureTile(Tile):
    def __init__(self, look: Look, drawings: QSvgRenderer, name: str, tapped: Callable[[str], object]) -> None:
        super().__init__(look, f"{name}Picture", picture_titles()[name], "", partial(tapped, name))
        self._drawings, self._name = drawings, name

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(100), self.look.px(100))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px = self.look.theme, self.look.px
        rim = pen(theme.ink, 3) if self.hasFocus() else pen(theme.rim, 1)
        fill = theme.accent if self.isChecked() else theme.tint if self.underMouse() else theme.card
        fill_round(painter, box, px(14), fill, rim)
        side = min(box.width(), box.height()) - px(14)
        square = QRectF(0, 0, side, side)
        square.moveCenter(box.center())
        self._drawings.render(painter, self._name, square)


class PictureGrid(QWidget):
    def __init__(self, look: Look, tapped: Callable[[str], object], keeps_choice: bool) -> None:
        super().__init__()
        drawings = QSvgRenderer(read_asset("icons/secret-pictures.svg"), self)
        tiles = [_PictureTile(look, drawings, name, tapped) for name in picture_titles()]
        for tile in tiles:
            tile.setCheckable(keeps_choice)
            tile.setAutoExclusive(keeps_choice)
        self.setLayout(grid := grid_of(tiles, 8 if look.is_short else 4))
        grid.setContentsMargins(0, 0, 0, 0)
