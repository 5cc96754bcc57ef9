"""One example of a mistake, large and with no name on it. The class looks for the fault before it is told."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hanoi.core.teach.lesson import wording
from hanoi.core.teach.page_kinds import PREDICT
from hanoi.core.teach.predictions import chosen, stops_on
from hanoi.scene.typeset import CENTRE, Span, draw_text
from hanoi.text import marks
from hanoi.text.language import language, say, tr
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.features.desk.work_view import WorkView
from hanoi.ui.frame.commands import Actions
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.painted import Painted


class _Words(Painted):
    def __init__(self, viewing: Viewing, look: Look) -> None:
        super().__init__(look, "example", tr("Example"))
        self._viewing, self._lines = viewing, ("", "")
        self.follow(viewing.changed)

    @property
    def _is_alone(self) -> bool:
        shown = self._viewing.shown
        return shown is not None and not shown[1].result.page.has_tower_or_picture

    def restyle(self) -> None:
        self.setMinimumHeight(usual := self.look.px(100 if self.look.is_short else 150))
        self.setMaximumHeight(usual * 10 if self._is_alone else usual)

    def refresh(self) -> None:
        if not (example := self._viewing.example):
            return
        mistake, student, is_explained = example
        mark, code = student.marks[mistake.page], language()
        page = mark.result.page
        self.restyle()
        if mistake.answer:
            reply = tr("Someone answered “{answer}”. What do you think?", answer=wording(mistake.answer, code))
            if is_explained and page.answer:
                reply = tr("Answer: {answer}", answer=wording(page.answer, code))
            lines = wording(page.question, code), reply
        elif page.kind is PREDICT:
            stop, choice = next(
                (stop, each)
                for stop in stops_on(page)
                for each in chosen(stop, mark.result.answers)
                if each.idea == mistake.key
            )
            lines = say(stop.question), tr("Someone answered “{answer}”. What do you think?", answer=choice.text)
            lines = (say(stop.right.text), say(choice.reply or "")) if is_explained else lines
        elif is_explained:
            lines = say(mistake.title), "" if mistake.played else " ".join(marks.story(mark)[:1])
        else:
            lines = tr("Is this a good move?") if mistake.played else tr("What goes wrong here?"), ""
        disguise = self._viewing.disguise(student)
        self._lines = disguise.text(lines[0]), disguise.text(lines[1])
        self.setAccessibleDescription("\n".join(filter(None, self._lines)))
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, (title, more) = self.look.theme, self.look.px, self._lines
        box, scale = QRectF(self.rect()), 1.5 if self._is_alone else 1
        head = QRectF(0, 0, box.width(), box.height() * (0.45 if more else 1))
        draw_text(painter, head, (Span(title, bold=True),), px(44 * scale), theme.accent, wrap=True, align=CENTRE)
        draw_text(
            painter, box.adjusted(0, head.height(), 0, 0), more, px(36 * scale), theme.ink, wrap=True, align=CENTRE
        )


def example_view(viewing: Viewing, look: Look, actions: Actions, is_still: Callable[[], bool]) -> QWidget:
    column, foot = QVBoxLayout(view := QWidget()), QHBoxLayout()
    column.setContentsMargins(look.px(24), look.margin(12), look.px(24), look.margin(12))
    column.addWidget(_Words(viewing, look), 100)
    column.addWidget(WorkView(viewing, look, actions, is_still, is_large=True), 1)
    foot.addWidget(action_button(actions["leaveExample"]))
    foot.addStretch()
    explain = action_button(actions["explain"])
    explain.setProperty("role", "main")
    foot.addWidget(
        OnDemand(look, lambda: viewing.example and not viewing.example.is_explained, lambda: explain, viewing.changed)
    )
    column.addLayout(foot)
    return view
