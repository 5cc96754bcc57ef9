"""Where a teacher makes a lesson. Every change goes straight into the open lesson, so closing loses nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.teach.ids import new_id
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, reworded, wording
from hanoi.core.teach.page_limits import LONGEST, with_sound_changes
from hanoi.state.open_lesson import OpenLesson, PageInUse
from hanoi.state.storage.document import Document
from hanoi.text.language import language, say, tr
from hanoi.ui.features.teach.editor.board_form import BoardForm
from hanoi.ui.features.teach.editor.forms import RevealForm, TaskForm, WordsForm
from hanoi.ui.features.teach.for_students import ForStudentsDialog
from hanoi.ui.features.teach.preview import PagePreview
from hanoi.ui.features.teach.saving import file_stem
from hanoi.ui.widgets.buttons import Tab, on_click, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.file_dialogs import ask_to_save, lesson_filter
from hanoi.ui.widgets.look import Look


class EditorDialog(Dialog):
    def __init__(
        self, pages: OpenLesson, board: BoardSnapshot, document: Document, look: Look, parent: QWidget
    ) -> None:
        super().__init__(tr("Edit the lesson"), "editorDialog", look, parent, 1200, 780)
        self._pages, self._document = pages, document
        self._deleted = list[tuple[int, PageInUse]]()
        self._filling = self._warned = False
        self._list, self._name = QListWidget(), QLineEdit(wording(self._lesson.title, language()))
        self._words, self._board = WordsForm(look), BoardForm(board, look)
        self._forms = self._words, self._board, TaskForm(look), RevealForm(look)
        self._stack, self._tabs = QStackedWidget(), list[Tab]()
        # A short window has no room for the preview above the forms.
        work = QHBoxLayout() if look.is_short else QVBoxLayout()
        work.addLayout(self._tabbed_forms(), 2 if look.is_short else 0)
        work.insertWidget(1 if look.is_short else 0, PagePreview(pages, look), 1)
        halves = QHBoxLayout()
        halves.setSpacing(look.px(18))
        halves.addLayout(self._page_list(), 2)
        halves.addLayout(work, 7 if look.is_short else 5)
        self.column.addLayout(halves, 1)
        self.error.setText(" ")
        self._undelete = self._button(tr("Bring the page back"), "undelete", self._bring_back)
        save = self._button(tr("Save the lesson…"), "saveLesson", self._ask_to_save)
        self.finish("", save, self._button(tr("Save for students…"), "handOut", self._hand_out), self._undelete)
        self._fill()
        self._list.currentRowChanged.connect(self._select)
        self._name.textEdited.connect(self._store)
        self._board.board_set.connect(self._set_board)
        self._words.title.setFocus()
        pages.is_being_edited = True
        self.finished.connect(self._stop_editing)

    def _stop_editing(self) -> None:
        self._pages.is_being_edited = False

    @property
    def _lesson(self) -> Lesson:
        assert self._pages.lesson
        return self._pages.lesson

    @property
    def _page(self) -> Page:
        return self._lesson.pages[self._pages.index]

    def _button(self, text: str, name: str, run: Callable[[], None], role: str = "") -> QPushButton:
        """It does nothing while something that is typed can't go into the lesson."""

        def press() -> None:
            self.take_what_is_typed()
            try:
                if self._store():
                    run()
            except Problem as problem:
                self._complain(problem)

        return text_button(text, name, role, press)

    def _page_list(self) -> QVBoxLayout:
        self._list.setObjectName("pages")
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setWordWrap(True)
        self._list.setMinimumHeight(self.look.target)
        self._list.setAccessibleName(tr("Pages"))
        self._name.setObjectName("lessonTitle")
        self._name.setPlaceholderText(tr("The lesson's name"))
        self._name.setAccessibleName(self._name.placeholderText())
        self._name.setMaxLength(LONGEST["title"])
        self._up = self._button(tr("Up"), "pageUp", partial(self._shift, -1), "side")
        self._down = self._button(tr("Down"), "pageDown", partial(self._shift, 1), "side")
        self._delete = text_button(tr("Delete"), "deletePage", "side", run=self._delete_page)
        column, grid = QVBoxLayout(), QGridLayout()
        grid.addWidget(self._button(tr("New page"), "newPage", self._add_blank, "side"), 0, 0, 1, 2)
        grid.addWidget(self._button(tr("Copy"), "copyPage", lambda: self._add(self._page), "side"), 0, 2)
        for place, button in enumerate((self._up, self._down, self._delete)):
            grid.addWidget(button, 1, place)
        column.addWidget(self._name)
        column.addWidget(self._list)
        column.addLayout(grid)
        return column

    def _tabbed_forms(self) -> QVBoxLayout:
        column, strip = QVBoxLayout(), QHBoxLayout()
        titles = {"words": tr("Words"), "board": tr("Board"), "task": tr("Task"), "reveal": tr("Play and reveal")}
        for place, (form, (name, title)) in enumerate(zip(self._forms, titles.items(), strict=True)):
            self._tabs.append(Tab(self.look, title, f"{name}FormTab"))
            on_click(self._tabs[-1], partial(self._show_form, place))
            strip.addWidget(self._tabs[-1])
            self._stack.addWidget(form)
            form.edited.connect(self._store)
            form.refused.connect(self._complain)
        column.addLayout(strip)
        column.addWidget(self._stack)
        self._show_form(0)
        return column

    def _show_form(self, shown: int) -> None:
        self._stack.setCurrentIndex(shown)
        for place, tab in enumerate(self._tabs):
            tab.setChecked(place == shown)

    def _fill(self) -> None:
        pages, index, self._filling = self._lesson.pages, self._pages.index, True
        self._list.clear()
        self._list.addItems([f"{at}. {wording(page.title, language())}" for at, page in enumerate(pages, 1)])
        self._list.setCurrentRow(index)
        for form in self._forms:
            form.fill(self._page)
        disable_for(self._up, tr("This is the first page.") if index == 0 else "")
        disable_for(self._down, tr("This is the last page.") if index + 1 == len(pages) else "")
        disable_for(self._delete, tr("A lesson needs a page.") if len(pages) == 1 else "")
        self._undelete.setVisible(bool(self._deleted))
        self._filling = False

    def _complain(self, problem: Problem) -> None:
        self.error.setText(say(problem))

    def _store(self) -> bool:
        """Put what is typed into the lesson. A part that can't go in yet says why, and holds up no other part."""
        if self._filling:
            return True
        wanted, index, problems = self._page, self._pages.index, list[Problem]()
        for form in self._forms:
            try:
                wanted = form.written(wanted)
            except Problem as problem:
                problems.append(problem)
        wanted = wanted._replace(board=wanted.kind.board(wanted.board))
        page, unsound = with_sound_changes(self._page, wanted)
        problems += unsound
        self.error.setText(say(problems[0]) if problems else " ")
        self._list.item(index).setText(f"{index + 1}. {wording(page.title, language())}")
        self._pages.rewrite(reworded(self._lesson.title, language(), self._name.text().strip()), page)
        return not problems

    def _set_board(self, board: BoardSnapshot) -> None:
        """The move to judge and the step to play to go with the position that they were set for."""
        if self._filling:
            return
        old, self._filling = self._page, True
        page = old._replace(board=board._replace(hidden=old.board.hidden))
        if (board.timeline, board.step) != (old.board.timeline, old.board.step):
            plays_to_the_end = old.until is not None and old.until == old.board.timeline.length
            page = page._replace(until=board.timeline.length if plays_to_the_end else None, judge=None)
        self._pages.rewrite(self._lesson.title, page)
        for form in self._forms:
            form.follow_board(page)
        self._filling = False
        self._store()

    def _select(self, index: int) -> None:
        if self._filling or index == self._pages.index:
            return
        if self._store():
            self._pages.turn_to(index)
            self._fill()
        else:
            self._list.setCurrentRow(self._pages.index)

    def _add_blank(self) -> None:
        board = self._page.board
        self._add(Page(BoardSnapshot(Timeline.of(board.timeline.puzzle), hidden=board.hidden)))

    def _add(self, page: Page) -> None:
        self._pages.insert_page(self._pages.index + 1, PageInUse(page._replace(id=new_id())))
        self._fill()
        self._show_form(0)
        self._words.title.setFocus()

    def _shift(self, direction: int) -> None:
        self._pages.move_page(direction)
        self._fill()

    def _delete_page(self) -> None:
        self._deleted.append((self._pages.index, self._pages.remove_page()))
        self._fill()
        self._store()

    def _bring_back(self) -> None:
        self._pages.insert_page(*self._deleted[-1])
        self._deleted.pop()
        self._fill()

    def _hand_out(self) -> None:
        self.accept()
        ForStudentsDialog(self._document, self.look, self.parentWidget() or self).open()

    def _ask_to_save(self) -> None:
        name = self._document.lesson_path or Path(f"{file_stem(self._lesson)}.hanoi")
        ask_to_save(self, tr("Save the lesson…"), lesson_filter(), name.with_suffix(".hanoi"), self._save)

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
