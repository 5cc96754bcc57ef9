"""The stage as a picture, for a preview or a slide."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QPixmap

from hanoi.scene.theme import Theme
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.stage.stage_page import PageParts, StagePage
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.style import palette, style_sheet

_LAYOUT_ROUNDS = 4
"""A change of layout inside a scroll area asks for another."""


class OffscreenStage(StagePage):
    """It follows the classroom as the stage does, but is on no display and has no controls and no ink."""

    def __init__(self, classroom: Classroom, preferences: Preferences, theme: Theme, size: QSize) -> None:
        look = Look()
        look.theme, look.presenting = theme, True
        look.fit_window(size, "normal")
        board = BoardView(classroom.board, look, lambda: classroom.picture(reduced_motion=True))
        super().__init__(
            classroom, look, PageParts(board, lambda name, own: load_panel(name, classroom, preferences, own))
        )
        look.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(style_sheet(look))
        self.setPalette(palette(theme))
        self.setFixedSize(size)
        self.show()

    def picture(self) -> QPixmap:
        for _ in range(_LAYOUT_ROUNDS):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self.grab()
