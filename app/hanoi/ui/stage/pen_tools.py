"""The pen's colours, its eraser, undo and clear."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.state.stage.pen import ERASER, Pen
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Actions
from hanoi.ui.stage.ink_layer import ink_colour
from hanoi.ui.stage.pills import PillButton
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class _Tool(PillButton):
    def __init__(self, look: Look, tool: str, title: str, chooser: Pen) -> None:
        super().__init__(look, "", f"{tool}Tool", partial(chooser.choose, tool))
        self.tool = tool
        self.setAccessibleName(title)
        self.setToolTip(title)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, unit = self.look.theme, box.height() / 44
        self.paint_ground(painter, box)
        painter.translate(box.center())
        painter.scale(unit, unit)
        if self.tool == ERASER:
            painter.rotate(-45)
            fill_round(painter, QRectF(-13, -7, 26, 14), 3, theme.card, pen(theme.ink, 2))
            draw_line(painter, [(-4, -7), (-4, 7)], pen(theme.ink, 2))
        else:
            radius = 15 if self.isChecked() else 12
            fill_round(painter, QRectF(-radius, -radius, 2 * radius, 2 * radius), radius, ink_colour(self.tool, theme))

    def sizeHint(self) -> QSize:
        return QSize(self.look.target, self.look.target)


class PenTools(Painted):
    works_hidden = True

    def __init__(self, tool: Pen, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._pen = tool
        titles = {
            "red": tr("Red"),
            "blue": tr("Blue"),
            "green": tr("Green"),
            "black": tr("Black"),
            ERASER: tr("Eraser"),
        }
        self._tools = [_Tool(look, name, title, tool) for name, title in titles.items()]
        undo = IconButton(look, "undo", "bare", actions["undo"])
        undo.setObjectName("undoInk")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for button in (*self._tools, undo, PillButton.of(look, actions["clearInk"], tr("Clear"))):
            row.addWidget(button)
        self.follow(tool.changed)

    def refresh(self) -> None:
        for button in self._tools:
            button.light(button.tool == self._pen.tool)
