"""A number between a minus and a plus."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from hanoi.scene.shapes import fill_round, pen
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.value_field import ValueField


class Stepper(Painted):
    def __init__(self, look: Look, field: ValueField, less: QAction, more: QAction, digits: int) -> None:
        super().__init__(look)
        self._field, self._digits = field, digits
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        field.setProperty("role", "value")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (IconButton(look, "minus", "bare", less), field, IconButton(look, "plus", "bare", more)):
            row.addWidget(widget)
        field.show_value()

    def restyle(self) -> None:
        self._field.setFixedWidth(max(self.look.target, self.look.px(13 * self._digits + 10)))

    def still_state(self) -> object:
        return ()

    def paint(self, painter: QPainter) -> None:
        theme, box = self.look.theme, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        fill_round(painter, box, self.look.px(10), theme.ground, pen(theme.rim, 1))
