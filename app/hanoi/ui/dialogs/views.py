"""Every view at a glance, each with what it shows."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from hanoi.core.teach.panels import PANELS, listed_views
from hanoi.scene.boxes import rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import say, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.widgets.buttons import PaintedButton
from hanoi.ui.widgets.look import Look

_ACROSS = 4


class _Tile(PaintedButton):
    def __init__(self, look: Look, name: str, is_open: bool) -> None:
        super().__init__(look)
        self._is_open = is_open
        self.setObjectName(f"{name}Tile")
        self.setAccessibleName(say(PANELS[name].title))
        self.setAccessibleDescription(say(PANELS[name].summary))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(220), self.look.px(84 if self.look.is_short else 100))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px = self.look.theme, self.look.px
        rim = pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1)
        fill_round(painter, box, px(12), theme.tint if self._is_open or self.underMouse() else theme.card, rim)
        inside = box.adjusted(px(14), self.look.margin(8), -px(10), -self.look.margin(6))
        title, summary = rows(inside, px(28), inside.height() - px(28))
        draw_text(painter, title, self.accessibleName(), px(21), theme.accent, bold=True)
        draw_text(painter, summary, self.accessibleDescription(), px(17), theme.ink, wrap=True)


class ViewsDialog(Dialog):
    def __init__(self, board: Board, look: Look, parent: QWidget) -> None:
        super().__init__(tr("All views"), "viewsDialog", look, parent, 1100)
        self._board, grid = board, QGridLayout()
        grid.setSpacing(look.margin(10))
        self.column.addLayout(grid)
        for place, name in enumerate(listed_views()):
            is_open = name == (PANELS[board.panel].part_of or board.panel)
            grid.addWidget(tile := _Tile(look, name, is_open), *divmod(place, _ACROSS))
            grid.setColumnStretch(place % _ACROSS, 1)
            tile.clicked.connect(partial(self._choose, name))
            if is_open:
                opened = tile
        self.finish()
        opened.setFocus()

    def _choose(self, name: str, _checked: bool = False) -> None:
        self.accept()
        self._board.open_panel(name)
