"""The lessons that ship with the app, the teacher's own recent ones, and the ways to others."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from hanoi.assets import list_assets, read_asset
from hanoi.core.phrase import excerpt
from hanoi.core.slices import finish
from hanoi.core.teach.lesson import Lesson, wording
from hanoi.files.work_files import read_cover
from hanoi.scene.boxes import rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.storage.document import Document
from hanoi.state.storage.recent_lessons import recent_lessons
from hanoi.text.language import language, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.widgets.buttons import PaintedButton, plain_label, text_button
from hanoi.ui.widgets.look import Look

_ACROSS = 4


class _Tile(PaintedButton):
    def __init__(self, look: Look, number: int, lesson: Lesson) -> None:
        super().__init__(look)
        self._board = lesson.pages[0].board
        self.setObjectName(f"lesson{number}")
        self.setAccessibleName(f"{number}. {wording(lesson.title, language())}")
        self.setAccessibleDescription(tr("Ages {ages}, {minutes} min", ages=lesson.ages, minutes=lesson.minutes))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(200), self.look.px(160 if self.look.is_short else 204))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px, timeline = self.look.theme, self.look.px, self._board.timeline
        rim = pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1)
        fill_round(painter, box, px(14), theme.tint if self.underMouse() or self.isDown() else theme.card, rim)
        inside = box.adjusted(px(12), px(10), -px(12), -px(8))
        picture, title, facts = rows(inside, inside.height() - px(78), px(54), px(24))
        position = timeline.step(self._board.step).position
        paint_small_board(painter, picture.adjusted(px(6), 0, -px(6), 0), timeline.puzzle, position, theme)
        draw_text(painter, title, self.accessibleName(), px(21), theme.ink, bold=True, wrap=True, align=CENTRE)
        draw_text(painter, facts, self.accessibleDescription(), px(18), theme.soft_ink, align=CENTRE)


class LessonsDialog(Dialog):
    def __init__(self, document: Document, others: list[QAction], look: Look, parent: QWidget) -> None:
        super().__init__(tr("Lessons"), "lessonsDialog", look, parent, 1060)
        grid = QGridLayout()
        grid.setSpacing(look.px(12))
        for place, name in enumerate(list_assets("lessons")):
            tile = _Tile(look, place + 1, finish(read_cover(read_asset(f"lessons/{name}").decode())))
            tile.clicked.connect(partial(self._choose, partial(document.open_shipped, name)))
            grid.addWidget(tile, *divmod(place, _ACROSS))
            grid.setColumnStretch(place % _ACROSS, 1)
        self.column.addLayout(grid)
        self._list_recent(document)
        buttons = [text_button(action.text(), f"{action.objectName()}Choice") for action in others]
        for button, action in zip(buttons, others, strict=True):
            button.clicked.connect(partial(self._choose, action.trigger))
        self.finish("", *buttons)

    def _list_recent(self, document: Document) -> None:
        if not (recent := recent_lessons()):
            return
        row = QHBoxLayout()
        for number, (path, title) in enumerate(recent, 1):
            button = text_button(excerpt(title or path.stem, 22).replace("&", "&&"), f"recentLesson{number}")
            button.setAccessibleDescription(str(path))
            button.clicked.connect(partial(self._choose, partial(document.open_file, path)))
            button.setMinimumWidth(self.look.target)
            row.addWidget(button)
        row.addStretch()
        self.column.addWidget(plain_label(tr("Your recent lessons"), "soft"))
        self.column.addLayout(row)

    def _choose(self, run: Callable[[], None], _checked: bool = False) -> None:
        self.accept()
        run()
