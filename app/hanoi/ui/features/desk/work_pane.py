"""The chosen cell, with the teacher's last word on it: the mark and a comment."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.lesson import wording
from hanoi.files.decision_log import Decision
from hanoi.judge.marking.mark_book import Mark, StudentMarks
from hanoi.judge.marking.rulings import Kind, read_points
from hanoi.text import amounts, assignments, marks
from hanoi.text.language import language, say, tr
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.features.desk.work_view import WorkView
from hanoi.ui.frame.commands import Actions
from hanoi.ui.widgets.buttons import action_button, close_button, named, text_button
from hanoi.ui.widgets.fields import ValueField, plain_label
from hanoi.ui.widgets.layouts import scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

LONGEST_COMMENT = 2000
_SAVE_AFTER_MS = 300
_MOST_FILES = 8


class _CommentBox(QPlainTextEdit):
    """What is typed is kept a moment later, and always for the work that it was typed beside."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._decision = desk, Decision(Kind.COMMENT)
        self._place: object = None
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._timer.timeout.connect(self._save)
        self.textChanged.connect(self._on_edit)
        self.setTabChangesFocus(True)

    def _on_edit(self) -> None:
        if len(self.toPlainText()) > LONGEST_COMMENT:
            self.undo()
        elif not self._timer.isActive():
            self._timer.start()

    def _save(self) -> None:
        self._desk.decide(self._decision._replace(value=self.toPlainText().strip() or None))

    def keep(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._save()

    def show_comment(self, about: Decision) -> None:
        place = about.about, about.page and about.page.id
        if place != self._place:
            self.keep()
        is_typing = place == self._place and (self.hasFocus() or self._timer.isActive() or not self._desk.is_settled)
        self._decision, self._place = about, place
        if not is_typing and self.toPlainText().strip() != (about.value or ""):
            self.setPlainText(about.value or "")
            self._timer.stop()


class WorkPane(Painted):
    def __init__(
        self, desk: Desk, viewing: Viewing, look: Look, actions: Actions, is_still: Callable[[], bool]
    ) -> None:
        super().__init__(look)
        self._desk, self._viewing = desk, viewing
        self._title, self._story = (
            plain_label(role="large", name="workTitle"),
            plain_label(name="diagnosis", wraps=True),
        )
        self._title.setMinimumWidth(1)
        self._whose = action_button(actions["whose"])
        head = QHBoxLayout()
        head.addWidget(self._title, 1)
        head.addWidget(self._whose)
        head.addWidget(
            close_button(look, "closeWork", tr("Back to the common mistakes"), partial(viewing.choose, None))
        )
        self._words, self._work = scroll_area(self._story), WorkView(viewing, look, actions, is_still, is_large=False)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._flag = plain_label(tr("The work has changed since you marked it."), "error", "changedSince", wraps=True)
        self._confirm = text_button(tr("My mark still holds"), "confirmMark", run=self._confirm_decisions)
        flag = QHBoxLayout()
        flag.addWidget(self._flag, 1)
        flag.addWidget(self._confirm)
        self._column = QVBoxLayout(self)
        self._column.addLayout(head)
        self._column.addWidget(self._words)
        self._column.addWidget(self._work, 1)
        self._column.addLayout(flag)
        self._column.addLayout(self._last_word(actions))
        viewing.leaving.connect(self._keep_typing)
        self.follow(viewing.changed)

    def _last_word(self, actions: Actions) -> QHBoxLayout:
        self._points = named(
            ValueField(self._points_text, self._enter_points, may_be_empty=True), "points", tr("Points")
        )
        self._out_of, self._comment = plain_label(), named(_CommentBox(self._desk), "comment", tr("Comment"))
        self._undo = action_button(actions["appsMark"])
        right, wrong = action_button(actions["fullMarks"]), action_button(actions["noMarks"])
        right.setText("✓")
        wrong.setText("✗")
        self._marking = [right, wrong, self._points, self._out_of]
        row = QHBoxLayout()
        for widget in (*self._marking, self._undo):
            row.addWidget(widget)
        row.addWidget(self._comment, 100)
        row.addStretch(1)
        return row

    def _keep_typing(self) -> None:
        if self._points.hasFocus():
            self.window().setFocus()
        self._comment.keep()

    def _points_text(self) -> str:
        shown = self._viewing.shown
        return "" if shown is None or shown[1].points is None else f"{shown[1].points:g}"

    def _enter_points(self, typed: str) -> None:
        if shown := self._viewing.shown:
            student, mark = shown
            try:
                value = [read_points(typed, mark.out_of), mark.out_of] if typed else None
                self._desk.decide(self._desk.about(Kind.MARK, student, self._viewing.page, value))
            except Problem as problem:
                self._flag.setText(say(problem))
                self._flag.show()

    def _confirm_decisions(self) -> None:
        if student := self._viewing.student:
            page = self._viewing.page
            made = (student.comment,) if page is None else (student.marks[page].given, student.marks[page].comment)
            self._desk.decide(*(self._desk.about(Kind(each.kind), student, page, each.value) for each in made if each))

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(margin(8))
        self._points.setFixedWidth(px(70))
        for button in self._marking[:2]:
            button.setMinimumWidth(self.look.target)
        self._comment.setFixedHeight(px(52 if self.look.is_short else 76))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        wanted = self._story.heightForWidth(self.width() - self.look.px(16)) + 2
        if self._work.isVisibleTo(self):
            self._words.setFixedHeight(min(wanted, self.window().height() // 5))
        else:
            self._words.setMinimumHeight(1)
            self._words.setMaximumHeight(self.window().height())

    def _whole_story(self, student: StudentMarks) -> list[str]:
        lines = [marks.status(student)]
        if student.path:
            score = assignments.out_of(student.score, sum(mark.out_of for mark in student.marks))
            lines.append(tr("Score: {score}", score=score))
        if student.handed_in:
            lines.append(
                tr(
                    "{name}: {summary}",
                    name=tr("Last handed in"),
                    summary=amounts.date_and_time(student.handed_in // 1000),
                )
            )
        if student.person.number and not self._viewing.hides_names:
            lines.append(tr("{name}: {summary}", name=tr("Student number"), summary=student.person.number))
        for sender in () if self._viewing.hides_names else student.senders:
            files = [
                *(file.path for file in (sender.hand_in.files if sender.hand_in else ())),
                *(each.path for each in sender.items),
            ]
            lines += [self._desk.inbox.short_name(path) for path in list(dict.fromkeys(files))[:_MOST_FILES]]
        return lines

    def _page_story(self, student: StudentMarks, mark: Mark, index: int) -> list[str]:
        assert self._desk.book
        page = mark.result.page
        lines = [wording(page.question, language()), *(marks.story(mark) or [marks.grade_words(mark)])]
        own = str(mark.comment.value) if mark.comment else ""
        for comment in marks.comments(self._desk.book, mark, index):
            lines += [tr("Your comment to the group: {comment}", comment=comment)] if comment != own else []
        shown = self._viewing.disguise(student).text if self._viewing.hides_names else str
        return [shown(line) for line in lines if line]

    def refresh(self) -> None:
        viewing, student, index = self._viewing, self._viewing.student, self._viewing.page
        if not (student and viewing.cell) or viewing.example:
            return
        mark, title = None if index is None else student.marks[index], excerpt(viewing.name_of(viewing.cell[0]), 28)
        if mark and index is not None:
            title += f"  ·  {excerpt(marks.title_of(mark.result.page, index), 28)}"
        story = self._page_story(student, mark, index) if mark and index is not None else self._whole_story(student)
        self._title.setText(title)
        self._story.setText("\n".join(story))
        self._story.setAccessibleDescription(self._story.text())
        # With nothing to show under them, the words get all the room.
        self._work.setVisible(bool(mark and mark.result.page.has_tower_or_picture))
        self._whose.setVisible(bool(student.senders) and not viewing.hides_names and (not mark or student.is_unplaced))
        for widget in self._marking:
            widget.setVisible(mark is not None)
        self._undo.setVisible(bool(mark and mark.given))
        self._out_of.setText(tr("of {total}", total=mark.out_of if mark else 0))
        if not self._points.hasFocus():
            self._points.show_value()
        self._flag.setText(tr("The work has changed since you marked it."))
        for part in (self._flag, self._confirm):
            part.setVisible((mark or student).has_changed)
        comment = (mark or student).comment
        self._comment.setPlaceholderText(
            tr("Your comment on this page") if mark else tr("Your comment on all the work")
        )
        self._comment.show_comment(self._desk.about(Kind.COMMENT, student, index, comment and comment.value))
        self._comment.setVisible(not viewing.hides_names)
        self._fit_words()
