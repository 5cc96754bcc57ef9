"""The stage's one bar. Whatever it shows, the buttons that turn the page and the pen stay in their places."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.state.classroom import Classroom
from hanoi.text.language import tr
from hanoi.ui.features.stage.ink_layer import ink_colour
from hanoi.ui.features.stage.pen import ERASER, Pen
from hanoi.ui.features.stage.stage import Stage
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.page_number import PageNumber
from hanoi.ui.frame.puzzle_controls import puzzle_words
from hanoi.ui.widgets.buttons import IconButton, PlayButton
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.pills import Divider, Pill, PillButton, drop_up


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
        row = flush(QHBoxLayout(self))
        for button in (*self._tools, undo, PillButton.of(look, actions["clearInk"], tr("Clear"))):
            row.addWidget(button)
        self.follow(tool.changed)

    def refresh(self) -> None:
        for button in self._tools:
            button.light(button.tool == self._pen.tool)


class _FreePlay(Painted):
    """The board's controls, while no lesson is open."""

    works_hidden = True

    def __init__(self, classroom: Classroom, stage: Stage, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._board, self._contents = classroom.board, stage.contents
        start, back, forward = (IconButton(look, name, "bare", actions[name]) for name in ("start", "back", "forward"))
        self._play = PlayButton(look, "round", actions["play"])
        self._puzzle = PillButton.of(look, actions["puzzle"])
        self._view = PillButton.of(look, actions["view"], tr("View"))
        flush(QHBoxLayout(self), start, back, self._play, forward, Divider(look), self._puzzle, self._view)
        self.follow(classroom.changed, stage.changed)
        self.refresh()

    def refresh(self) -> None:
        self._view.light(self._contents.shows_view)
        if (text := puzzle_words(self._board.model.puzzle)) != self._puzzle.text():
            self._puzzle.setText(text)
            self._puzzle.updateGeometry()
        self._play.show_playing(self._board.clock.playing)


class StageBar(Pill):
    def __init__(
        self, classroom: Classroom, stage: Stage, look: Look, actions: Actions, menu: Callable[[QWidget], QMenu]
    ) -> None:
        super().__init__(look, "stageBar", tr("Controls"))
        self._classroom, self._stage = classroom, stage

        def icon(glyph: str, name: str) -> IconButton:
            return IconButton(look, glyph, "bare", actions[name])

        self._in_lesson: list[QWidget] = [icon("back", "previous"), PageNumber(classroom.pages, look)]
        self._in_lesson.append(icon("forward", "next"))
        self._in_free_play: list[QWidget] = (
            [_FreePlay(classroom, stage, look, actions)] if actions.get("puzzle") else []
        )
        self._pen = PillButton.of(look, actions["pen"])
        self._tools = PenTools(stage.pen, look, actions)
        more = PillButton(look, tr("More"), "menuButton", lambda: drop_up(menu(self), more))
        self._without_pen = [PillButton.of(look, actions["timer"]), more]
        self._without_pen.append(PillButton.of(look, actions["present"], tr("Leave")))
        for widget in (
            *self._in_lesson,
            *self._in_free_play,
            Divider(look),
            self._pen,
            self._tools,
            *self._without_pen,
        ):
            self.row.addWidget(widget)
        self.follow(classroom.changed, stage.changed)

    def extra_width(self) -> int:
        """What the pen's tools add."""
        if not self._stage.pen.is_on:
            return 0
        return self._tools.sizeHint().width() - sum(button.sizeHint().width() for button in self._without_pen)

    def refresh(self) -> None:
        has_lesson, has_pen = self._classroom.pages.lesson is not None, self._stage.pen.is_on
        groups = (
            (self._in_lesson, has_lesson),
            (self._in_free_play, not has_lesson),
            ([self._tools], has_pen),
            (self._without_pen, not has_pen),
        )
        for widgets, is_shown in groups:
            for widget in widgets:
                widget.setVisible(is_shown)
        self._pen.light(has_pen)
