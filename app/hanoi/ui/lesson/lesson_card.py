"""The open page of a lesson, above the board: its title, text, and task or question."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from hanoi.core.teach.grading import TaskGrade, grade_task
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.page_limits import MOST_CHOICES
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Attempt
from hanoi.scene.typeset import CENTRE, Block, Span, draw_block, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.state.lesson_player import LessonPlayer, Reply
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.captions import Line, Tone, lesson_task
from hanoi.text.language import language, tr
from hanoi.ui.commands.actions import Actions
from hanoi.ui.widgets.buttons import IconButton, number_field, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


def _reply_line(reply: Reply, page: Page) -> Line:
    return {
        Reply.NONE: Line(),
        Reply.UNCLEAR: Line(tr("Type just the number"), Tone.ADVICE),
        Reply.WRONG: Line(tr("Not yet. Try again"), Tone.BAD),
        Reply.RIGHT: Line(tr("Right: {answer}", answer=wording(page.answer, language())), Tone.GOOD),
        Reply.SHOWN: Line(tr("Answer: {answer}", answer=wording(page.answer, language())), Tone.ADVICE),
    }[reply]


def _task_line(page: Page, earlier: tuple[Attempt, ...], shown: Attempt) -> Line:
    if not page.task:
        return Line()
    return {
        TaskGrade.UNSOLVED: Line(lesson_task(page.task), Tone.ADVICE),
        TaskGrade.HELPED_BY_THE_APP: Line(tr("The app made some moves. Try it all by hand"), Tone.ADVICE),
        TaskGrade.TOO_LONG: Line(tr("Solved. Now try it in fewer moves"), Tone.ADVICE),
        TaskGrade.DONE: Line(tr("✓ Task done"), Tone.GOOD),
    }[grade_task(page, earlier, shown)]


class LessonCard(View):
    def __init__(self, board: Board, pages: OpenLesson, player: LessonPlayer, look: Look, actions: Actions) -> None:
        super().__init__(board, look, "lesson", tr("Lesson"))
        self._pages, self._player = pages, player
        self.follow(pages.changed, player.changed, look.presenting_changed)
        self._page: Page | None = None
        self._line, self._asking = Line(), False
        self._column, head, self._foot = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        is_teachers = not (pages.lesson and pages.lesson.assignment)
        self._notes = IconButton(look, "notes", "bare", actions["notes"] if is_teachers else None)
        self._back, self._next = (
            IconButton(look, glyph, "round", actions[name])
            for glyph, name in (("back", "previous"), ("forward", "next"))
        )
        head.addStretch()
        head.setSpacing(0)
        head.addWidget(self._notes)
        head.addWidget(self._back)
        head.addSpacing(look.px(74))
        head.addWidget(self._next)
        if is_teachers:
            head.addWidget(IconButton(look, "close", "bare", actions["closeLesson"]))
        self._field, self._check = number_field(), text_button(tr("Check"), "checkAnswer")
        self._field.setObjectName("answer")
        self._field.setMaxLength(LONGEST_TYPED_ANSWER)
        self._field.setAccessibleName(tr("Answer"))
        self._field.returnPressed.connect(self._answer)
        self._check.clicked.connect(self._answer)
        self._choices = [text_button("", f"choice{number + 1}") for number in range(MOST_CHOICES)]
        for number, button in enumerate(self._choices):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(lambda _checked=False, number=number: self._choose(number))
        for widget in (self._field, self._check, *self._choices):
            self._foot.addWidget(widget, widget is not self._check)
        self._column.addLayout(head)
        self._column.addStretch()
        self._column.addLayout(self._foot)

    def _answer(self) -> None:
        typed = self._field.text()
        # A field that a right answer hides would pass the focus to some button.
        self.window().setFocus()
        self._player.answer(typed)
        if self._player.is_asking:
            self._field.setFocus()
            self._field.selectAll()

    def _choose(self, number: int) -> None:
        if self._page:
            self._player.answer(wording(self._page.choices[number], language()))

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), self.look.margin(8), px(12), 0)
        self._column.setContentsMargins(px(16), self.look.margin(5), px(6), self.look.margin(8))
        self._foot.setContentsMargins(0, 0, px(10), 0)
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def still_state(self) -> object:
        return self.accessibleDescription(), self._notes.isVisible()

    def refresh(self) -> None:
        pages, page, code = self._pages, self._pages.page, language()
        if page is not self._page:
            self._page = page
            self._field.setText(answer.text if (answer := self._player.last_answer) else "")
            self._field.selectAll()
            if self._field.hasFocus():
                self.window().setFocus()
        if not (page and pages.lesson):
            return
        if page.question:
            self._line = _reply_line(self._player.reply, page)
        else:
            self._line = _task_line(page, pages.open_progress.earlier, Attempt(self.model.timeline, self.model.number))
        self._notes.setVisible(bool(page.notes) and not self.look.presenting)
        texts = (wording(words, code) for words in (page.title, page.text, page.question))
        described = "\n".join(filter(None, [f"{pages.index + 1} / {len(pages.lesson.pages)}", *texts, self._line.text]))
        asking = self._player.is_asking
        for widget in (self._field, self._check):
            widget.setVisible(asking and not page.choices)
        for number, button in enumerate(self._choices):
            button.setVisible(asking and number < len(page.choices))
            button.setText(wording(page.choices[number], code).replace("&", "&&") if number < len(page.choices) else "")
        self._asking = asking
        if described != self.accessibleDescription():
            known = self.accessibleDescription().split("\n")
            self.announce("\n".join(line for line in described.split("\n") if line not in known))
            self.setAccessibleDescription(described)
            self._fit_height()
            self.update()

    def _body(self) -> Block:
        assert self._page
        px, theme, code = self.look.px, self.look.theme, language()
        paragraphs = [Span(wording(self._page.text, code)), Span(wording(self._page.question, code), bold=True)]
        paragraphs.append(Span(self._line.text, bold=True, ink=self.look.ink(self._line.tone, theme.ink)))
        spans = tuple(
            span._replace(text="\n" * (place > 0) + span.text)
            for place, span in enumerate(s for s in paragraphs if s.text)
        )
        room = QRectF(0, 0, self.width() - px(62), self.window().height() * 0.27 - px(44) * self._asking)
        return fit(spans or "", room, px(21 if self.look.is_short else 23), wrap=True)

    def _fit_height(self) -> None:
        if self._page:
            px, target = self.look.px, self.look.target
            self.setFixedHeight(
                round(px(10) + self.look.margin(16) + target + self._body().height + (target + px(8)) * self._asking)
            )

    def paint(self, painter: QPainter) -> None:
        theme, px, box, pages = self.look.theme, self.look.px, self.paint_card(painter), self._pages
        if not (self._page and pages.lesson):
            return
        first, body = (self._notes if self._notes.isVisible() else self._back).geometry(), self._body()
        title = QRectF(box.left(), first.top(), first.left() - box.left() - px(4), first.height())
        draw_text(painter, title, wording(self._page.title, language()), px(26), theme.accent, bold=True, wrap=True)
        count = QRectF(
            self._back.geometry().right(), first.top(), self._next.x() - self._back.geometry().right(), first.height()
        )
        draw_text(
            painter, count, f"{pages.index + 1} / {len(pages.lesson.pages)}", px(18), theme.soft_ink, align=CENTRE
        )
        draw_block(painter, QRectF(box.left(), title.bottom() + px(2), box.width(), body.height), body, theme.ink)
