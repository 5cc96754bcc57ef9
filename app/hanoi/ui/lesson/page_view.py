"""What the lesson's card and the stage share: the open page's words, and the controls that answer its question."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from hanoi.core.phrase import excerpt
from hanoi.core.teach.answers import meaning
from hanoi.core.teach.formulas import TypedFormula
from hanoi.core.teach.grading import TaskGrade, grade_task
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.page_limits import MOST_CHOICES
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Attempt
from hanoi.scene.typeset import Span
from hanoi.state.board.board import Board
from hanoi.state.lesson_player import LessonPlayer, Reply
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.captions import Line, Tone
from hanoi.text.language import language, say, tr
from hanoi.ui.widgets.buttons import is_enter, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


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
    """A subclass places the controls and paints the words."""

    def __init__(self, board: Board, pages: OpenLesson, player: LessonPlayer, look: Look) -> None:
        super().__init__(board, look, "lesson", tr("Lesson"))
        self.pages, self.player = pages, player
        self.follow(pages.changed, player.changed)
        self.page: Page | None = None
        self.line, self.asking = Line(), False
        self._is_quiz = bool(pages.lesson and pages.lesson.is_quiz)
        self.field = _AnswerField()
        self.check = text_button(tr("Save") if self._is_quiz else tr("Check"), "checkAnswer")
        self.field.setObjectName("answer")
        self.field.setMaxLength(LONGEST_TYPED_ANSWER)
        self.field.setAccessibleName(tr("Answer"))
        self.field.textEdited.connect(self._note_typed)
        self.field.returnPressed.connect(self._answer)
        self.check.clicked.connect(self._answer)
        self.choices = [text_button("", f"choice{number + 1}") for number in range(MOST_CHOICES)]
        for number, button in enumerate(self.choices):
            button.clicked.connect(lambda _checked=False, number=number: self._choose(number))

    def arrange(self) -> None:
        """The words have changed."""

    def paragraphs(self, page: Page, line: Line) -> list[Span]:
        """What stands under the title. `line` says how the task or the question stands."""
        code, ink = language(), self.look.ink(line.tone, self.look.theme.ink)
        spans = Span(wording(page.text, code)), Span(wording(page.question, code), bold=True)
        return [span for span in (*spans, Span(line.text, bold=True, ink=ink)) if span.text]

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
            self.player.answer(wording(self.page.choices[number], language()))

    def _line_for(self, page: Page) -> Line:
        if page.question:
            answer = self.player.last_answer
            return reply_lines(page, answer.text if answer else "")[self.player.reply]
        if not page.kind.is_by_hand:
            return Line()
        shown = Attempt(self.model.timeline, self.model.number)
        return task_lines(page, self._is_quiz)[grade_task(page, self.pages.open_progress.earlier, shown)]

    def refresh(self) -> None:
        pages, page, code = self.pages, self.pages.page, language()
        is_new = page is not self.page
        if is_new:
            self.page = page
            self.field.setText(self.player.typed or (answer.text if (answer := self.player.last_answer) else ""))
            self.field.selectAll()
            if self.field.hasFocus():
                self.window().setFocus()
        if not (page and pages.lesson):
            return
        self.line, self.asking = self._line_for(page), self.player.is_asking
        texts = (wording(words, code) for words in (page.title, page.text, page.question))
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
