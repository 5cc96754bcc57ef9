"""The running code beside its open calls."""

from functools import cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout

from hanoi.core.history.calls import Task, top_tasks
from hanoi.core.history.route import Call, Recursion
from hanoi.core.teach.listings import CodeLine, listing
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import Span, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.text import recursion
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.block_panel import BlockPanel
from hanoi.ui.panels.base.task_card import TaskCard, TaskRow
from hanoi.ui.widgets.choices import MenuButton, choice_menu
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View

_NARROW, _ROOMY = 1000, 1130
"""Widths of the window, in the units of `Look.px`."""


class CallsCard(TaskCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "calls", tr("Open calls"))

    def describe(self) -> str:
        found = self.model.focus
        calls = "; ".join(map(recursion.task_words, found.tasks[:-1] or found.tasks)) if found else ""
        return calls or recursion.no_calls(self.model.step.move is None and not self.model.busy)

    def rows(self) -> list[TaskRow]:
        found, timeline = self.model.focus, self.model.timeline
        if found is None:
            return []
        calls = found.tasks[: found.depth]
        if not self.model.level:
            return [TaskRow(task, lit=task is calls[-1]) for task in calls] or [TaskRow(found.in_hand, lit=True)]
        parts = found.caller.parts() if found.caller else top_tasks(timeline, timeline.leg_at(self.model.number))
        now = found.places[found.depth]
        marks = ["✓"] * now + ["▸"] + ["○"] * len(parts)
        return [
            *map(TaskRow, calls),
            *(TaskRow(task, mark, 1, mark == "▸") for task, mark in zip(parts, marks, strict=False)),
        ]

    def wanted(self, count: int) -> tuple[int, ...]:
        found = self.model.focus
        return (found.depth + found.places[found.depth],) if found and self.model.level else super().wanted(count)

    def words(self, task: Task) -> Span:
        if isinstance(call := task.part, Call) and not self.model.level:
            return Span(call.rules.signature(call, self.model.puzzle.pegs), 0.92, code=True)
        return super().words(task)


class CodeCard(View):
    def __init__(self, board: Board, look: Look, preferences: Preferences) -> None:
        super().__init__(board, look, "code", tr("Code"))
        self._preferences = preferences
        self.follow(preferences.changed)
        self._shown: tuple[str, str, str, str] | None = None
        self.lines: list[CodeLine] = []
        self._names = {"python": "Python", "c": "C", "java": "Java", "pseudocode": tr("Pseudocode")}
        choose = partial(preferences.choose, "code")
        self.button = MenuButton(
            "codeLanguage", lambda: choice_menu(self, self._names, preferences["code"], choose), "side"
        )

    def still_state(self) -> object:
        return self._shown

    def refresh(self) -> None:
        found, puzzle = self.model.focus, self.model.puzzle
        if puzzle.rules.method is None:
            return
        rules: Recursion = puzzle.rules.method
        marks = ["", ""]
        # The running line, then the line of the caller that waits for it.
        for slot, depth in enumerate((found.depth, found.depth - 1) if found else ()):
            call = found.tasks[depth - 1].part if found and depth > 0 else None
            if found and isinstance(call, Call) and (slot == 0 or call.rules is rules):
                rules, marks[slot] = call.rules, call.rules.running_line(call, found.places[depth], puzzle.pegs)
        shown = rules.source(puzzle.pegs), self._preferences["code"], marks[0], marks[1]
        if shown != self._shown:
            self._shown, self.lines = shown, listing(shown[0], shown[1], say)
            self.button.setText(self._names[shown[1]])
            self.setAccessibleDescription(
                next((text.strip() for text, mark in self.lines if mark and mark == marks[0]), "")
            )
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        _, _, running, waiting = self._shown or ("",) * 4
        height = min(px(32), box.height() / len(self.lines))
        line = QRectF(box.left(), box.center().y() - height * len(self.lines) / 2, box.width(), height)
        size = min(fit((Span(text, code=True),), line, px(21)).px for text, _ in self.lines)
        for text, mark in self.lines:
            band, lit = line.adjusted(-px(10), 0, px(10), 0), bool(mark) and mark == running
            if lit:
                fill_round(painter, band, px(6), theme.tint)
            elif mark and mark == waiting:
                fill_round(painter, band.adjusted(0, 1, 0, -1), px(6), theme.card, pen(theme.muted, 1))
            draw_text(painter, line, (Span(text, bold=lit, code=True),), size, theme.accent if lit else theme.ink)
            line.translate(0, height)


@cache
def _lines_in(source: str, language: str) -> int:
    return len(listing(source, language))


class CodePanel(BlockPanel):
    def __init__(self, board: Board, look: Look, preferences: Preferences) -> None:
        super().__init__(board, look, "recursion")
        self._preferences = preferences
        self.follow(preferences.changed)
        self._code, self._cards = CodeCard(board, look, preferences), QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._cards.addWidget(self._code)
        self._cards.addWidget(CallsCard(board, look))
        self.column.addLayout(self._cards, 1)
        self._controls, strides = QBoxLayout(QBoxLayout.Direction.LeftToRight), QHBoxLayout()
        for button in self.buttons:
            strides.addWidget(button)
        self._controls.addLayout(strides, len(self.buttons))
        self._controls.addWidget(self._code.button, 1)
        self.column.addLayout(self._controls)

    def _line_count(self) -> int:
        puzzle = self.model.puzzle
        return _lines_in(puzzle.rules.listing(puzzle.pegs) or "", self._preferences["code"])

    def is_crowded(self) -> bool:
        return self._line_count() * 25 + 500 > self.window().height() / self.look.unit

    def _window_width(self) -> float:
        return self.window().width() / self.look.unit

    def _is_too_narrow(self) -> bool:
        """For the code and the calls side by side. They then go one under the other, and scroll."""
        is_plain = self.model.puzzle.discs < 10 and self._line_count() <= 8 and not self.model.level
        return self._window_width() < (_NARROW if is_plain else _ROOMY)

    def least_height(self) -> int:
        if self._is_too_narrow():
            return self._line_count() * 21 + 290
        return max(super().least_height(), self._line_count() * 19 + 70)

    def show_board(self) -> None:
        super().show_board()
        beside = self.is_crowded() and not self._is_too_narrow()
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._cards.setDirection(across if beside else down)
        self._controls.setDirection(down if self._window_width() < _NARROW else across)
        self._cards.setStretch(0, 10 if beside else self._line_count() + 1)
        self._cards.setStretch(1, 7)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
