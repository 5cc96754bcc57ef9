"""Assembles the window. Its widgets hold no game state, so a change of language just builds them again."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QKeyEvent, QPalette, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from hanoi.assets import read_asset
from hanoi.core.puzzle import Puzzle
from hanoi.text.language import LANGUAGE_NAMES, language, set_language, system_language, tr
from hanoi.ui import keys
from hanoi.ui.actions import Actions, Command
from hanoi.ui.board_view import BoardView
from hanoi.ui.caption import CaptionLine
from hanoi.ui.game import Game
from hanoi.ui.look import Look, application_font
from hanoi.ui.panels.review import ReviewPanel
from hanoi.ui.side import Side
from hanoi.ui.top_bar import TopBar
from hanoi.ui.transport import Transport


class Window(QWidget):
    def __init__(self, puzzle: Puzzle, size: QSize) -> None:
        super().__init__()
        self.game, self.look = Game(puzzle, self), Look(self)
        # The window itself holds the focus unless a field or a control reached by Tab has it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(980, 600)
        self.resize(size)
        self.look.fit_window(self.size())
        self.look.changed.connect(self._restyle)
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._content: QWidget | None = None
        self._restyle()
        self._build()

    def switch_language(self, code: str) -> None:
        self.game.hand.let_go()
        set_language(code)
        self._build()

    def _build(self) -> None:
        self.setFocus()
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        game, look, content = self.game, self.look, QWidget()
        other = next(code for code in LANGUAGE_NAMES if code != language())
        actions = Actions(
            game, look, content, [Command("language", LANGUAGE_NAMES[other], lambda: self.switch_language(other))]
        )
        column, middle, stage = QVBoxLayout(content), QHBoxLayout(), QVBoxLayout()
        for layout in (column, middle, stage):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        column.addWidget(TopBar(game, look, actions))
        column.addLayout(middle, 1)
        middle.addLayout(stage, 1)
        stage.addWidget(CaptionLine(game, look, main=True))
        stage.addWidget(CaptionLine(game, look, main=False))
        stage.addWidget(BoardView(game, look), 1)
        stage.addWidget(ReviewPanel(game, look))
        middle.addWidget(Side(game, look, actions))
        column.addWidget(Transport(game, look, actions))
        self._frame.addWidget(content)
        self._content = content
        self.setWindowTitle(tr("Hanoi Classroom"))
        game.changed.emit()

    def _restyle(self) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(self.look.theme.ground))
        self.setPalette(palette)
        self.setStyleSheet(self.look.style_sheet())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and keys.stays_with_focus(self, event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys.handle(self, self.game, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.fit_window(event.size())


def open_window(
    puzzle: Puzzle, step: int = 0, play: bool = False, panel: str = "numbers", lang: str | None = None
) -> Window:
    QApplication.setStyle("Fusion")
    QApplication.setFont(application_font())
    set_language(lang or system_language())
    icon = QPixmap()
    icon.loadFromData(read_asset("icons/hanoi.png"))
    QApplication.setWindowIcon(QIcon(icon))
    room = QGuiApplication.primaryScreen().availableSize()
    window = Window(puzzle, room * 0.85)
    window.game.open_panel(panel)
    window.game.seek(step)
    if room.width() < 1400:
        window.resize(room)
        window.showMaximized()
    else:
        window.show()
    if play:
        window.game.toggle_play()
    return window
