"""The running code beside its open calls, and the same work as an explicit stack of tasks."""

from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from hanoi.core.calls import Task, pending, top_tasks
from hanoi.core.listings import CodeLine, listing
from hanoi.core.numbers import brief
from hanoi.core.route import Call
from hanoi.scene.boxes import rows, windowed
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, RIGHT, Span, draw_text, fit
from hanoi.text import recursion
from hanoi.text.language import say, tr
from hanoi.ui.block_panel import BlockPanel
from hanoi.ui.buttons import choice_menu, drop_down, text_button
from hanoi.ui.game import Game
from hanoi.ui.look import Look
from hanoi.ui.view import View


class _Row(NamedTuple):
    task: Task
    mark: str = ""
    indent: int = 0
    lit: bool = False


class _TaskCard(View):
    """A titled list of tasks and their lengths, cut to those nearest the ones wanted."""

    def rows(self) -> list[_Row]:
        raise NotImplementedError

    def wanted(self, count: int) -> tuple[int, ...]:
        return count - 1, 0, count - 2

    def words(self, task: Task) -> Span:
        return Span(recursion.task_words(task))

    _listed: object = None

    def still_state(self) -> object:
        return self.model.timeline.last, self.model.number, self.model.level, self.model.block(1), self.game.hidden

    def refresh(self) -> None:
        if (state := self.still_state()) != self._listed:
            self._listed, self._rows = state, self.rows()
            self.setAccessibleDescription(self.describe())
            self.update()

    def describe(self) -> str:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paint(self, painter: QPainter) -> None:
        theme, px, listed = self.look.theme, self.look.px, self._rows
        box = self.paint_card(painter)
        title, box = rows(box, px(26), box.height() - px(26))
        draw_text(painter, title, self.accessibleName(), px(17), theme.soft_ink)
        if not listed:
            draw_text(painter, box, self.accessibleDescription(), px(20), theme.soft_ink, wrap=True, align=CENTRE)
            return
        if "count" not in self.game.hidden:
            draw_text(painter, title, tr("moves"), px(17), theme.soft_ink, align=RIGHT)
        shown = windowed(len(listed), max(3, int(box.height() / px(27))), *self.wanted(len(listed)))
        height = min(px(38), box.height() / len(shown))
        for place, index in enumerate(shown):
            line = QRectF(box.left(), box.top() + place * height, box.width(), height)
            if index is None:
                draw_text(painter, line, "⋮", px(20), theme.soft_ink, align=CENTRE)
            else:
                self._paint_row(painter, line, listed[index])

    def _paint_row(self, painter: QPainter, line: QRectF, row: _Row) -> None:
        theme, px = self.look.theme, self.look.px
        ink = theme.accent if row.lit else theme.soft_ink if row.mark == "✓" else theme.ink
        if row.lit:
            fill_round(painter, line.adjusted(-px(10), 0, px(10), 0), px(7), theme.tint)
        length = "" if "count" in self.game.hidden else brief(row.task.part.length, 7)
        used = draw_text(painter, line, length, px(21 if len(length) < 8 else 16), ink, bold=row.lit, align=RIGHT).width
        words = self.words(row.task)._replace(bold=row.lit)
        text = (Span(f"{row.mark} "), words) if row.mark else (words,)
        draw_text(painter, line.adjusted(row.indent * px(14), 0, -used - px(8), 0), text, px(21), ink)


class CallsCard(_TaskCard):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "calls", tr("Open calls"))

    def describe(self) -> str:
        found = self.model.focus
        calls = "; ".join(map(recursion.task_words, found.tasks[:-1] or found.tasks)) if found else ""
        return calls or recursion.no_calls(self.model.step.move is None and not self.model.busy)

    def rows(self) -> list[_Row]:
        found, timeline = self.model.focus, self.model.timeline
        if found is None:
            return []
        calls = found.tasks[: found.depth]
        if not self.model.level:
            return [_Row(task, lit=task is calls[-1]) for task in calls] or [_Row(found.in_hand, lit=True)]
        parts = found.caller.parts() if found.caller else top_tasks(timeline, timeline.leg_at(self.model.number))
        now = found.places[found.depth]
        marks = ["✓"] * now + ["▸"] + ["○"] * len(parts)
        return [
            *map(_Row, calls),
            *(_Row(task, mark, 1, mark == "▸") for task, mark in zip(parts, marks, strict=False)),
        ]

    def wanted(self, count: int) -> tuple[int, ...]:
        found = self.model.focus
        return (found.depth + found.places[found.depth],) if found and self.model.level else super().wanted(count)

    def words(self, task: Task) -> Span:
        if isinstance(call := task.part, Call) and not self.model.level:
            return Span(call.rules.signature(call, self.model.puzzle.pegs), 0.92, code=True)
        return super().words(task)


class CodeCard(View):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "code", tr("Code"))
        self._shown: tuple[str, str, str, str] | None = None
        self.lines: list[CodeLine] = []
        self._names = {"python": "Python", "c": "C", "java": "Java", "pseudocode": tr("Pseudocode")}
        self.button = text_button("", "codeLanguage", "side")
        self.button.clicked.connect(self._offer_languages)

    def _offer_languages(self) -> None:
        drop_down(
            choice_menu(
                self, self._names, self.game.preferences["code"], partial(self.game.preferences.choose, "code")
            ),
            self.button,
        )

    def still_state(self) -> object:
        return self._shown

    def refresh(self) -> None:
        found, puzzle = self.model.focus, self.model.puzzle
        rules, marks = puzzle.rules, ["", ""]
        # The running line, then the line of the caller that waits for it.
        for slot, depth in enumerate((found.depth, found.depth - 1) if found else ()):
            call = found.tasks[depth - 1].part if found and depth > 0 else None
            if found and isinstance(call, Call) and (slot == 0 or call.rules is rules):
                rules, marks[slot] = call.rules, call.rules.running_line(call, found.places[depth], puzzle.pegs)
        shown = rules.source(puzzle.pegs), self.game.preferences["code"], marks[0], marks[1]
        if shown != self._shown:
            self._shown, self.lines = shown, listing(shown[0], shown[1], say)
            self.button.setText(f"{self._names[shown[1]]} ▾")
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
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "recursion")
        self._code, self._cards = CodeCard(game, look), QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._cards.addWidget(self._code)
        self._cards.addWidget(CallsCard(game, look))
        self.column.addLayout(self._cards, 1)
        self.add_row(*self.buttons, self._code.button)

    def _line_count(self) -> int:
        puzzle = self.model.puzzle
        return _lines_in(puzzle.rules.source(puzzle.pegs), self.game.preferences["code"])

    def _side_by_side(self) -> bool:
        return self._line_count() * 25 + 500 > self.window().height() / self.look.unit

    def wanted_width(self) -> int:
        return 666 if self._side_by_side() else 560

    def show_game(self) -> None:
        super().show_game()
        beside = self._side_by_side()
        self._cards.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)
        self._cards.setStretch(0, 10 if beside else self._line_count() + 1)
        self._cards.setStretch(1, 7)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()


class _StackCard(_TaskCard):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "tasks", tr("Pending tasks, top first"))

    def rows(self) -> list[_Row]:
        model, found = self.model, self.model.focus
        tasks = pending(model.timeline, found) if found else []
        # The parts of a call that began at this very step have just been pushed.
        popped = [task for task in found.tasks[: found.depth] if task.first == model.number] if found else []
        pushed_until = popped[0].end if popped else 0
        return [_Row(task, "+" if task.end <= pushed_until else "", lit=task is tasks[0]) for task in tasks]

    def describe(self) -> str:
        empty = tr("The stack is empty: all is done.") if self.model.step.move is None else recursion.no_calls(False)
        return "; ".join(recursion.task_words(row.task) for row in self._rows) or empty

    def wanted(self, count: int) -> tuple[int, ...]:
        return 0, 1, 2


class StackPanel(BlockPanel):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "stack")
        self.add_note(tr("Pop the top task. If it is one disc, move it. If it is a tower, push its parts (+) instead."))
        self.column.addWidget(_StackCard(game, look), 1)
        self.add_row(*self.buttons)
