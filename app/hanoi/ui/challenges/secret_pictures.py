"""The pictures that keep children's work apart on a shared computer. A child who can't yet read can remember one."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from hanoi.assets import read_asset
from hanoi.scene.shapes import fill_round, pen
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import PaintedButton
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


class _PictureButton(PaintedButton):
    def __init__(self, look: Look, drawings: QSvgRenderer, name: str, title: str) -> None:
        super().__init__(look)
        self._drawings, self._name = drawings, name
        self.setObjectName(f"{name}Picture")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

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
        drawings, grid = QSvgRenderer(read_asset("icons/secret-pictures.svg"), self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (name, title) in enumerate(picture_titles().items()):
            button = _PictureButton(look, drawings, name, title)
            button.setCheckable(keeps_choice)
            button.setAutoExclusive(keeps_choice)
            button.clicked.connect(lambda _checked=False, name=name: tapped(name))
            grid.addWidget(button, *divmod(place, 8 if look.is_short else 4))
