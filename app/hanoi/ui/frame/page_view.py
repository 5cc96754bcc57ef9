"""What the lesson's card and the stage share: the open page's words, and the controls that answer its question."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from hanoi.core.phrase import excerpt
from hanoi.core.teach.answers import meaning
from hanoi.core.teach.formulas import TypedFormula
from hanoi.core.teach.grading import TaskGrade, grade_task, standing_on
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.page_limits import MOST_CHOICES
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Attempt
from hanoi.scene.typeset import Span
from hanoi.state.classroom import Classroom
from hanoi.state.lesson_player import Reply
from hanoi.text.captions import Line
from hanoi.text.language import language, say, tr
from hanoi.text.tone import Tone
from hanoi.ui.frame.page_document import AnswerControls, PageDocument, page_spans
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import is_enter, named, text_button
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from hanoi.core.teach.predictions import Choice


def reply_lines(page: Page, given: str = "") -> dict[Reply, Line]:
    """`given` is the last answer."""
    key = wording(page.answer, language())
    if not key:
        kept = tr("Your answer: {answer}. You can change it", answer=excerpt(given, 40))
        return {Reply.NONE: Line(), Reply.KEPT: Line(kept, Tone.ADVICE)}
    unclear = tr("Type just the number")
    if isinstance(formula := meaning(key), TypedFormula) and formula.letters:
        unclear = tr("Type just the formula, using {letters}", letters=", ".join(sorted(formula.letters)))
    return {
        Reply.NONE: Line(),
        Reply.UNCLEAR: Line(unclear, Tone.ADVICE),
        Reply.WRONG: Line(tr("Not yet. Try again"), Tone.BAD),
        Reply.RIGHT: Line(tr("Right: {answer}", answer=key), Tone.GOOD),
        Reply.SHOWN: Line(tr("Answer: {answer}", answer=key), Tone.ADVICE),
    }


def prediction_line(last: "Choice | None", is_over: bool, is_quiz: bool) -> Line:
    if last and last.reply:
        return Line(say(last.reply), Tone.BAD)
    if is_over:
        return Line(
            tr("That was the last one") if is_quiz else tr("✓ Task done"), Tone.ADVICE if is_quiz else Tone.GOOD
        )
    return Line(tr("Right: {answer}", answer=last.text), Tone.GOOD) if last else Line()


def task_lines(page: Page, is_quiz: bool = False) -> dict[TaskGrade, Line]:
    lines = {
        TaskGrade.UNSOLVED: Line(say(page.kind.prompt), Tone.ADVICE),
        TaskGrade.HELPED_BY_THE_APP: Line(tr("The app made some moves. Try it all by hand"), Tone.ADVICE),
        TaskGrade.TOO_LONG: Line(tr("Solved. Now try it in fewer moves"), Tone.ADVICE),
        TaskGrade.DONE: Line(tr("✓ Task done"), Tone.GOOD),
    }
    if is_quiz:
        reached = Line(tr("You reached the goal. Your best try counts"), Tone.ADVICE)
        lines[TaskGrade.TOO_LONG] = lines[TaskGrade.DONE] = reached
    return lines


class _AnswerField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if is_enter(event):
            # Qt passes it on, and the window would press "Next page" with it.
            event.accept()


class PageView(View):
    """A subclass chooses the size of the words and where they go."""

    def __init__(self, classroom: Classroom, look: Look) -> None:
        super().__init__(classroom.board, look, "lesson", tr("Lesson"))
        self.pages, self.player = pages, player = classroom.pages, classroom.player
        self.follow(pages.changed, player.changed)
        self.placed: tuple[PageDocument, QPointF] | None = None
        self.page: Page | None = None
        self.line, self.asking = Line(), False
        self._is_quiz = bool(pages.lesson and pages.lesson.is_quiz)
        self.field = named(_AnswerField(), "answer", tr("Answer"))
        self.field.setMaxLength(LONGEST_TYPED_ANSWER)
        self.field.textEdited.connect(self._note_typed)
        self.field.returnPressed.connect(self._answer)
        self.check = text_button("", "checkAnswer", run=self._answer)
        self.choices = [text_button("", f"choice{at + 1}", run=partial(self._choose, at)) for at in range(MOST_CHOICES)]
        for control in (self.field, self.check, *self.choices):
            control.setParent(self)

    def arrange(self) -> None:
        """The words or the room have changed, so call `place`."""

    def takes_answer(self, page: Page) -> bool:
        return True

    def document(self, page: Page, line: Line, asking: bool, width: float, px: int, title: str = "") -> PageDocument:
        status = Span(line.text, bold=True, ink=self.look.ink(line.tone, self.look.theme.ink))
        controls = AnswerControls(self.check.text(), self.look.target) if asking else None
        return PageDocument(page, self.look.theme, width, px, title, status, controls)

    def place(self, page: Page, document: PageDocument, corner: QPointF, on_card: bool = False) -> None:
        """Show this document, and put the controls in its boxes."""
        self.placed = document, corner
        controls: list[QWidget] = [*self.choices] if page.choices else [self.field, self.check]
        labels = [wording(choice, language()) for choice in page.choices] or ["", self.check.text()]
        for control, box, label in zip(controls, document.boxes, labels, strict=False):
            size = document.label_size(label, box)
            ground = "" if on_card else f"background: {self.look.theme.card};"
            control.setStyleSheet(f"font-size: {size}px; padding: 0; {ground}")
            control.setGeometry(box.translated(corner).toRect())
        self.field.setTextMargins(document.px // 3, 0, document.px // 3, 0)

    def restyle(self) -> None:
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def still_state(self) -> object:
        return self.accessibleDescription(), self.page, self.placed and self.placed[0].px

    def paint(self, painter: QPainter) -> None:
        if self.placed:
            self.placed[0].paint(painter, self.placed[1])

    def _note_typed(self, typed: str) -> None:
        self.player.typed = typed

    def _answer(self) -> None:
        typed = self.field.text()
        # A field that a right answer hides would pass the focus to some button.
        self.window().setFocus()
        self.player.answer(typed)
        if self.player.is_asking:
            self.field.setFocus()
            self.field.selectAll()

    def _choose(self, number: int) -> None:
        if self.page:
            had_focus = self.choices[number].hasFocus()
            self.player.answer(wording(self.page.choices[number], language()))
            if had_focus and not self.choices[number].isVisible():
                # The hidden button has passed the focus to some other, and Enter would press that.
                self.window().setFocus()

    def _line_for(self, page: Page) -> Line:
        if (notice := self.board.feedback.notice) and not page.has_tower:
            return Line(say(notice[0]), notice[1])
        if predicting := self.player.predicting:
            return prediction_line(predicting.last, predicting.stop is None, predicting.is_quiz)
        if page.question:
            answer = self.player.last_answer
            return reply_lines(page, answer.text if answer else "")[self.player.reply]
        if not page.kind.is_by_hand:
            standing = standing_on(page, (), self.pages.answers, self.pages.program)
            return task_lines(page, False)[TaskGrade.DONE if standing.is_done else TaskGrade.UNSOLVED]
        shown = Attempt(self.model.timeline, self.model.number)
        return task_lines(page, self._is_quiz)[grade_task(page, self.pages.open_progress.earlier, shown)]

    def refresh(self) -> None:
        pages, page, code = self.pages, self.player.page, language()
        is_new = page is not self.page
        if is_new:
            self.page = page
            self.check.setText(tr("Check") if page and page.answer else tr("Save"))
            self.field.setText(self.player.typed or (answer.text if (answer := self.player.last_answer) else ""))
            self.field.selectAll()
            if self.field.hasFocus():
                self.window().setFocus()
        if not (page and pages.lesson):
            return
        self.line, self.asking = self._line_for(page), self.player.is_asking and self.takes_answer(page)
        texts = wording(page.title, code), *(span.text for span in page_spans(page)), wording(page.question, code)
        described = "\n".join(filter(None, [f"{pages.index + 1} / {len(pages.lesson.pages)}", *texts, self.line.text]))
        for widget in (self.field, self.check):
            widget.setVisible(self.asking and not page.choices)
        if is_new and pages.lesson.assignment and self.asking and not (page.choices or page.kind.is_by_hand):
            # Or the digits of the answer would lift discs.
            self.field.setFocus()
        for number, button in enumerate(self.choices):
            button.setVisible(self.asking and number < len(page.choices))
            button.setText(wording(page.choices[number], code).replace("&", "&&") if number < len(page.choices) else "")
        if is_new or described != self.accessibleDescription():
            known = self.accessibleDescription().split("\n")
            if news := "\n".join(line for line in described.split("\n") if line not in known):
                self.announce(news)
            self.setAccessibleDescription(described)
            self.arrange()
            self.update()
