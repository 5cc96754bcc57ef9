"""The top bar: the puzzle's settings on the left, presenting and the menu on the right."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.board.puzzle_controls import PuzzleControls
from hanoi.ui.commands.actions import Actions
from hanoi.ui.widgets.buttons import IconButton, action_button
from hanoi.ui.widgets.choices import drop_down
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class TopBar(View):
    def __init__(self, board: Board, look: Look, actions: Actions, main_menu: Callable[[QWidget], QMenu]) -> None:
        super().__init__(board, look)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._main_menu = main_menu
        self._row, self._puzzle = QHBoxLayout(self), PuzzleControls(board, look, actions)
        self._menu = IconButton(look, "menu")
        self._menu.setObjectName("menuButton")
        self._menu.setAccessibleName(tr("Menu"))
        self._menu.clicked.connect(self._open_menu)
        self._row.addWidget(self._puzzle)
        self._row.addStretch()
        self._lesser = {
            name: action_button(actions[name])
            for name in ("language", "hideAnswers", "lessons", "challenges", "present")
        }
        self._lesser["hideAnswers"].setCheckable(True)
        self._lesser["present"].setText(tr("Present"))
        for button in self._lesser.values():
            self._row.addWidget(button)
        self._fitted: object = None
        self._row.addWidget(self._menu)

    def restyle(self) -> None:
        px = self.look.px
        self._row.setContentsMargins(px(18), self.look.margin(9), px(16), self.look.margin(10))
        self._row.setSpacing(px(7))
        self._puzzle.restyle()
        self._fitted = None
        self.refresh()

    def refresh(self) -> None:
        self._puzzle.refresh()
        self._lesser["hideAnswers"].setChecked(bool(self.board.to_reveal))
        if (state := (self.width(), self.look.unit, self._puzzle.sizeHint().width())) != self._fitted:
            self._fitted = state
            self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop the lesser buttons, first to last, until the rest fit. The menu has them all."""
        for button in self._lesser.values():
            button.show()
        self._puzzle.updateGeometry()
        for name in ("language", "hideAnswers", "lessons", "present", "challenges"):
            self._row.invalidate()
            if self._row.sizeHint().width() > self.width():
                self._lesser[name].hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self._row.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), self.look.theme.card)
        painter.fillRect(0, self.height() - 1, self.width(), 1, self.look.theme.rim)

    def _open_menu(self) -> None:
        drop_down(self._main_menu(self), self._menu)
