"""What the stage keeps while the teacher is away from it: the pen, the timer, and what is brought out or put away."""

from enum import Enum, auto
from time import monotonic

from PySide6.QtCore import QObject, Signal

from hanoi.state.classroom import Classroom
from hanoi.state.slide_contents import SlideContents
from hanoi.ui.features.stage.pen import Pen
from hanoi.ui.features.stage.timer import Timer


class Tray(Enum):
    TIMER = auto()
    PUZZLE = auto()


class Stage(QObject):
    changed = Signal()

    def __init__(self, classroom: Classroom, parent: QObject) -> None:
        super().__init__(parent)
        self.contents = SlideContents(classroom.board, classroom.pages, self)
        self.pen, self.timer = Pen(classroom.board, classroom.pages, self), Timer(self)
        self.shows_play_bar = False
        self.tray: Tray | None = None
        self._began = monotonic()
        self.contents.changed.connect(self.changed)
        self.pen.changed.connect(self.close_tray)
        classroom.pages.turned.connect(self._begin_page)

    @property
    def seconds_presented(self) -> int:
        """Since the stage was first shown."""
        return int(monotonic() - self._began)

    def toggle_play_bar(self) -> None:
        self.shows_play_bar = not self.shows_play_bar
        self.changed.emit()

    def toggle_tray(self, tray: Tray) -> None:
        self.tray = None if tray is self.tray else tray
        self.changed.emit()

    def close_tray(self) -> None:
        self.tray = None
        self.changed.emit()

    def _begin_page(self) -> None:
        self.tray = None
