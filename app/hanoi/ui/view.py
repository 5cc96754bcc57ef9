"""The base of the widgets that show the game."""

from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hanoi.scene.shapes import fill_round, pen
from hanoi.ui.game import Game
from hanoi.ui.look import Look
from hanoi.ui.painting import Snapshot, paint_on


class View(QWidget):
    """Holds no game state: it calls `refresh` when the game changes and `restyle` when the look does."""

    works_hidden = False
    """Whether screen readers and tests need its description even behind another tab."""

    def __init__(self, game: Game, look: Look, name: str = "", title: str = "") -> None:
        super().__init__()
        self.game, self.look, self.model = game, look, game.model
        self._snapshot = Snapshot()
        self.setObjectName(name)
        self.setAccessibleName(title)
        game.changed.connect(self._on_change)
        look.changed.connect(self.restyle)

    def refresh(self) -> None:
        self.update()

    def restyle(self) -> None:
        self.update()

    def paint(self, painter: QPainter) -> None:
        """Draw the widget; containers draw nothing."""

    def still_state(self) -> object:
        """Everything that `paint` shows, if that seldom changes."""
        return None

    def paint_card(self, painter: QPainter) -> QRectF:
        """Draw a card behind the widget, and return the room inside it."""
        theme, px = self.look.theme, self.look.px
        rim = pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1)
        edge = rim.widthF() / 2
        card = QRectF(self.contentsRect())
        fill_round(painter, card.adjusted(edge, edge, -edge, -edge), px(12), theme.card, rim)
        return card.adjusted(px(17), px(9), -px(17), -px(9))

    def allow_tab_focus(self, allowed: bool = True) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if allowed else Qt.FocusPolicy.NoFocus)

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self.still_state()) is None:
            paint_on(self, self.paint)
        else:
            self._snapshot.paint(self, (state, self.look.theme, self.look.unit), self.paint)

    def _on_change(self) -> None:
        if self.works_hidden or self.isVisible():
            self.refresh()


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
