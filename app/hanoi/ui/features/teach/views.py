"""Every view at a glance, each with what it shows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from hanoi.core.teach.panels import PANELS, listed_views
from hanoi.scene.painting import rows
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import Tile
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.layouts import grid_of
from hanoi.ui.widgets.look import Look

_ACROSS = 4


class _ViewTile(Tile):
    def __init__(self, look: Look, name: str, is_open: bool, run: Callable[[], object]) -> None:
        super().__init__(look, f"{name}Tile", say(PANELS[name].title), say(PANELS[name].summary), run)
        self._is_open = is_open

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(220), self.look.px(84 if self.look.is_short else 100))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px = self.look.theme, self.look.px
        self.paint_ground(painter, box, self._is_open)
        inside = box.adjusted(px(14), self.look.margin(8), -px(10), -self.look.margin(6))
        title, summary = rows(inside, px(28), inside.height() - px(28))
        draw_text(painter, title, self.accessibleName(), px(21), theme.accent, bold=True)
        draw_text(painter, summary, self.accessibleDescription(), px(17), theme.ink, wrap=True)


class ViewsDialog(Dialog):
    def __init__(self, board: Board, look: Look, parent: QWidget) -> None:
        super().__init__(tr("All views"), "viewsDialog", look, parent, 1100)
        opened = PANELS[board.panel].part_of or board.panel
        tiles = {
            name: _ViewTile(look, name, name == opened, partial(self.close_and, partial(board.open_panel, name)))
            for name in listed_views()
        }
        self.column.addLayout(grid := grid_of(tiles.values(), _ACROSS))
        grid.setSpacing(look.margin(10))
        self.finish()
        tiles[opened].setFocus()
