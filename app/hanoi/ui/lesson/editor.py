"""Where a teacher makes a lesson. Every change goes straight into the open lesson, so closing loses nothing."""

from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QListWidget, QPlainTextEdit, QVBoxLayout, QWidget

from hanoi.core.numbers import digits
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import read_step
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, reworded, wording
from hanoi.core.teach.page_limits import LONGEST, check_page
from hanoi.state.open_lesson import OpenLesson, PageInUse
from hanoi.state.storage.document import Document
from hanoi.text.language import language, say, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.files import ask_to_save, lesson_filter
from hanoi.ui.lesson.for_students import ForStudentsDialog, file_stem
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.look import Look


class EditorDialog(Dialog):
    def __init__(
        self, pages: OpenLesson, board: BoardSnapshot, document: Document, look: Look, parent: QWidget
    ) -> None:
        super().__init__(tr("Edit the lesson"), "editorDialog", look, parent, 1120, 720)
        self._pages, self._board, self._document = pages, board, document
        self._deleted = list[tuple[int, PageInUse]]()
        self._list, self._name = QListWidget(), QLineEdit()
        self._list.setObjectName("pages")
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setAccessibleName(tr("Pages"))
        self._name.setObjectName("lessonTitle")
        self._name.setPlaceholderText(tr("The lesson's name"))
        self._name.setAccessibleName(self._name.placeholderText())
        self._name.setText(wording(self._lesson.title, language()))
        self._name.setMaxLength(LONGEST["title"])
        halves = QHBoxLayout()
        halves.setSpacing(look.px(18))
        halves.addLayout(self._page_list(), 1)
        halves.addLayout(self._form(), 2)
        self.column.addLayout(halves, 1)
        self.error.setText(" ")
        hand_out = text_button(tr("Save for students…"), "handOut")
        hand_out.clicked.connect(self._hand_out)
        self._undelete = text_button(tr("Bring the page back"), "undelete")
        self._undelete.clicked.connect(self._bring_back)
        save = text_button(tr("Save the lesson…"), "saveLesson")
        save.clicked.connect(self._ask_to_save)
        self.finish("", save, hand_out, self._undelete)
        self._filling = self._warned = False
        self._fill()
        self._list.currentRowChanged.connect(self._select)
        self._name.textEdited.connect(self._store)
        self._lines["title"].setFocus()

    @property
    def _lesson(self) -> Lesson:
        assert self._pages.lesson
        return self._pages.lesson

    def _page_list(self) -> QVBoxLayout:
        column, row = QVBoxLayout(), QHBoxLayout()
        self._moves = []
        for text, name, run in (
            (tr("Up"), "pageUp", lambda: self._shift(-1)),
            (tr("Down"), "pageDown", lambda: self._shift(1)),
            (tr("Delete"), "deletePage", self._delete),
        ):
            self._moves.append(text_button(text, name, "side"))
            self._moves[-1].clicked.connect(run)
            row.addWidget(self._moves[-1])
        rebase = text_button(tr("Give it the current board"), "useBoard", "side")
        rebase.clicked.connect(self._use_board)
        column.addWidget(self._name)
        column.addWidget(self._list)
        column.addLayout(row)
        column.addWidget(rebase)
        return column

    def _form(self) -> QFormLayout:
        form = QFormLayout()
        form.setVerticalSpacing(self.look.px(6))
        self._lines = {key: QLineEdit() for key in ("title", "until", "question", "answer", "choices")}
        self._texts = {key: QPlainTextEdit() for key in ("text", "notes")}
        tasks = {"": tr("No task"), "solve": tr("Reach the goal"), "shortest": tr("Use the fewest moves")}
        self._task = Chooser("pageTask", tasks, self._store)
        self._lines["until"].setPlaceholderText(tr("Forward plays up to this step (optional)"))
        self._lines["choices"].setPlaceholderText(tr("Up to four, split by | (optional)"))
        for key, title in (
            ("title", tr("Title")),
            ("text", tr("Text")),
            ("notes", tr("Teacher's notes")),
            ("until", tr("Play to step")),
            ("task", tr("Task")),
            ("question", tr("Question")),
            ("answer", tr("Answer")),
            ("choices", tr("Choices")),
        ):
            widget = self._lines.get(key) or self._texts.get(key) or self._task
            widget.setObjectName(f"page{key.title()}")
            widget.setAccessibleName(title)
            form.addRow(plain_label(title), widget)
        for line in self._lines.values():
            line.textEdited.connect(self._store)
        for text in self._texts.values():
            text.setTabChangesFocus(True)
            text.setMinimumHeight(self.look.target)
            text.textChanged.connect(self._store)
        return form

    def _fill(self) -> None:
        lesson, index = self._lesson, self._pages.index
        page, code, self._filling = lesson.pages[index], language(), True
        self._list.clear()
        self._list.addItems([f"{number}. {wording(each.title, code)}" for number, each in enumerate(lesson.pages, 1)])
        self._list.setCurrentRow(index)
        for key in ("title", "question", "answer"):
            self._lines[key].setText(wording(getattr(page, key), code))
        for key, text in self._texts.items():
            text.setPlainText(wording(getattr(page, key), code))
        self._lines["until"].setText("" if page.until is None else digits(page.until))
        self._lines["choices"].setText(" | ".join(wording(choice, code) for choice in page.choices))
        self._task.show_choice(page.task)
        for button, usable in zip(
            self._moves, (index > 0, index + 1 < len(lesson.pages), len(lesson.pages) > 1), strict=True
        ):
            button.setEnabled(usable)
        self._undelete.setVisible(bool(self._deleted))
        self._filling = False

    def _written(self) -> Page:
        page, code = self._lesson.pages[self._pages.index], language()
        typed = {key: line.text().strip() for key, line in self._lines.items()}
        typed |= {key: text.toPlainText().strip() for key, text in self._texts.items()}
        words = {
            key: reworded(getattr(page, key), code, typed[key])
            for key in ("title", "text", "notes", "question", "answer")
        }
        named = [choice.strip() for choice in typed["choices"].replace("｜", "|").split("|") if choice.strip()]
        choices = tuple(
            reworded(old, code, new) for old, new in zip((*page.choices, *[""] * len(named)), named, strict=False)
        )
        until = read_step(typed["until"], page.board.timeline.length) if typed["until"] else None
        written = page._replace(**words, choices=choices, until=until, task=self._task.choice)  # type: ignore[arg-type]
        check_page(written)
        return written

    def _store(self) -> bool:
        """Put what is typed into the lesson, or say why it can't go in."""
        if self._filling:
            return True
        try:
            page = self._written()
        except Problem as problem:
            self.error.setText(say(problem))
            return False
        self.error.setText(" ")
        index = self._pages.index
        self._list.item(index).setText(f"{index + 1}. {wording(page.title, language())}")
        self._pages.reword(reworded(self._lesson.title, language(), self._name.text().strip()), page)
        return True

    def _select(self, index: int) -> None:
        if self._filling or index == self._pages.index:
            return
        if self._store():
            self._pages.turn_to(index)
            self._fill()
        else:
            self._list.setCurrentRow(self._pages.index)

    def _shift(self, direction: int) -> None:
        if self._store():
            self._pages.move_page(direction)
            self._fill()

    def _delete(self) -> None:
        self._deleted.append((self._pages.index, self._pages.remove_page()))
        self._fill()
        self._store()

    def _bring_back(self) -> None:
        if self._store():
            self._pages.insert_page(*self._deleted.pop())
            self._fill()

    def _use_board(self) -> None:
        if self._store():
            self._pages.set_page_board(self._board)
            self._fill()

    def _hand_out(self) -> None:
        if self._store():
            self.accept()
            ForStudentsDialog(self._lesson, self._document, self.look, self.parentWidget() or self).open()

    def _ask_to_save(self) -> None:
        if self._store():
            ask_to_save(
                self, tr("Save the lesson…"), lesson_filter(), Path(f"{file_stem(self._lesson)}.hanoi"), self._save
            )

    def _save(self, path: Path) -> None:
        # Closed first, so that the window can say how it went.
        self.accept()
        self._document.save_lesson(path, self._lesson)

    def reject(self) -> None:
        """Half-written fields hold the dialog open once, with the reason."""
        warned, self._warned = self._warned, not self._store()
        if not self._warned or warned:
            super().reject()
        else:
            self.error.setText(tr("{one}. {two}", one=self.error.text(), two=tr("Close again to drop this change.")))
