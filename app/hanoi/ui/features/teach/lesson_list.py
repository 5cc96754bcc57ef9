"""The lessons that ship with the app, the teacher's own recent ones, and the ways to others."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi.assets import list_assets, read_asset
from hanoi.core.phrase import excerpt
from hanoi.core.slices import finish
from hanoi.core.teach.lesson import Lesson, wording
from hanoi.files.work_files import read_cover
from hanoi.scene.painting import rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.storage.document import Document
from hanoi.state.storage.recent_lessons import recent_lessons
from hanoi.text.language import language, tr
from hanoi.ui.frame.commands import Command
from hanoi.ui.widgets.buttons import Tile, on_click, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.layouts import grid_of
from hanoi.ui.widgets.look import Look

_ACROSS = 4


class _LessonTile(Tile):
    def __init__(self, look: Look, number: int, lesson: Lesson, run: Callable[[], object]) -> None:
        facts = tr("Ages {ages}, {minutes} min", ages=lesson.ages, minutes=lesson.minutes)
        super().__init__(look, f"lesson{number}", f"{number}. {wording(lesson.title, language())}", facts, run)
        self._board = lesson.pages[0].board

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(200), self.look.px(160 if self.look.is_short else 204))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px, timeline = self.look.theme, self.look.px, self._board.timeline
        self.paint_ground(painter, box)
        inside = box.adjusted(px(12), px(10), -px(12), -px(8))
        picture, title, facts = rows(inside, inside.height() - px(78), px(54), px(24))
        position = timeline.step(self._board.step).position
        paint_small_board(painter, picture.adjusted(px(6), 0, -px(6), 0), timeline.puzzle, position, theme)
        draw_text(painter, title, self.accessibleName(), px(21), theme.ink, bold=True, wrap=True, align=CENTRE)
        draw_text(painter, facts, self.accessibleDescription(), px(18), theme.soft_ink, align=CENTRE)


class LessonsDialog(Dialog):
    def __init__(self, document: Document, others: list[Command], look: Look, parent: QWidget) -> None:
        super().__init__(tr("Lessons"), "lessonsDialog", look, parent, 1060)
        tiles = []
        for number, name in enumerate(list_assets("lessons"), 1):
            lesson = finish(read_cover(read_asset(f"lessons/{name}").decode()))
            tiles.append(_LessonTile(look, number, lesson, self._choosing(partial(document.open_shipped, name))))
        self.column.addLayout(grid := grid_of(tiles, _ACROSS))
        grid.setSpacing(look.px(12))
        self._list_recent(document)
        usable = (command for command in others if command.why_not() is None)
        self.finish(
            "", *(text_button(each.text, f"{each.name}Choice", run=self._choosing(each.run)) for each in usable)
        )

    def _list_recent(self, document: Document) -> None:
        if not (recent := recent_lessons()):
            return
        row = QHBoxLayout()
        for number, (path, title) in enumerate(recent, 1):
            button = text_button(excerpt(title or path.stem, 22).replace("&", "&&"), f"recentLesson{number}")
            button.setAccessibleDescription(str(path))
            on_click(button, self._choosing(partial(document.open_file, path)))
            button.setMinimumWidth(self.look.target)
            row.addWidget(button)
        row.addStretch()
        self.column.addWidget(plain_label(tr("Your recent lessons"), "soft"))
        self.column.addLayout(row)

    def _choosing(self, run: Callable[[], object]) -> Callable[[], None]:
        return partial(self.close_and, run)
