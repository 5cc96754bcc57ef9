"""The stage's one bar. Whatever it shows, the buttons that turn the page and the pen stay in their places."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import OpenLesson
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Actions
from hanoi.ui.stage.pen_tools import PenTools
from hanoi.ui.stage.pills import Divider, Pill, PillButton, drop_up
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


def puzzle_words(puzzle: Puzzle) -> str:
    return tr("{discs}, {pegs}", discs=amounts.discs(puzzle.discs), pegs=amounts.pegs(puzzle.pegs))


def show_playing(button: IconButton, is_playing: bool) -> None:
    if (glyph := "pause" if is_playing else "play") != button.glyph:
        button.glyph = glyph
        button.update()
    button.setAccessibleName(tr("Pause") if is_playing else tr("Play"))


class PageNumber(Painted):
    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look, "pageNumber", tr("Page"))
        self._pages = pages
        self.follow(pages.changed)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedWidth(self.look.px(82))

    def refresh(self) -> None:
        lesson = self._pages.lesson
        self.setAccessibleDescription(f"{self._pages.index + 1} / {len(lesson.pages)}" if lesson else "")
        self.update()

    def paint(self, painter: QPainter) -> None:
        text, ink = self.accessibleDescription(), self.look.theme.soft_ink
        draw_text(painter, QRectF(self.rect()), text, self.look.px(21), ink, align=CENTRE)


class Bar(Pill):
    def __init__(self, classroom: Classroom, look: Look, actions: Actions, menu: Callable[[QWidget], QMenu]) -> None:
        super().__init__(look, "stageBar", tr("Controls"))
        self._classroom = classroom

        def icon(glyph: str, name: str) -> IconButton:
            return IconButton(look, glyph, "bare", actions[name])

        self._play = IconButton(look, "play", "round", actions["play"])
        self._in_lesson: list[QWidget] = [icon("back", "previous"), PageNumber(classroom.pages, look)]
        self._in_lesson.append(icon("forward", "next"))
        self._puzzle, self._view = (
            PillButton.of(look, actions["puzzle"]),
            PillButton.of(look, actions["view"], tr("View")),
        )
        self._in_free_play: list[QWidget] = [icon("start", "start"), icon("back", "back"), self._play]
        self._in_free_play += [icon("forward", "forward"), Divider(look), self._puzzle, self._view]
        self._pen = PillButton.of(look, actions["pen"])
        self._tools = PenTools(classroom.stage.pen, look, actions)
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
        self.follow(classroom.changed)

    def extra_width(self) -> int:
        """What the pen's tools add."""
        if not self._classroom.stage.pen.is_on:
            return 0
        return self._tools.sizeHint().width() - sum(button.sizeHint().width() for button in self._without_pen)

    def refresh(self) -> None:
        classroom, stage, puzzle = self._classroom, self._classroom.stage, self._classroom.board.model.puzzle
        has_lesson, has_pen = classroom.pages.lesson is not None, stage.pen.is_on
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
        self._view.light(stage.shows_view)
        if (text := puzzle_words(puzzle)) != self._puzzle.text():
            self._puzzle.setText(text)
            self._puzzle.updateGeometry()
        show_playing(self._play, classroom.board.clock.playing)
