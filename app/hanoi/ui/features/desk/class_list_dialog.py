"""Takes the class list: pasted names, the school's file, or a list that was used before."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.files.class_lists import LIST_ENDINGS, Person, class_in_text, read_class_list
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.features.desk import settings
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.choices import MenuButton
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.file_dialogs import ask_to_open
from hanoi.ui.widgets.look import Look

_MOST_OFFERED = 10


class ClassListDialog(Dialog):
    def __init__(self, desk: Desk, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Class list"), "classListDialog", look, parent, 820, 620)
        self._desk, self._earlier = desk, list(islice(settings.earlier_lists(), _MOST_OFFERED))
        self.add_text(tr("Paste the names, one to a line, or open the list that your school gave you."))
        self.names = named(QPlainTextEdit(), "classNames", tr("Class list"))
        self.names.setTabChangesFocus(True)
        self.names.setTabStopDistance(look.px(150))
        self.column.addWidget(self.names, 1)
        self._count = self.add_text(role="soft", name="classCount")
        self._show(settings.class_list_in(desk.decisions))
        self.names.textChanged.connect(self._count_names)
        kinds = tr("Class lists") + f" ({' '.join(f'*.{ending}' for ending in (*LIST_ENDINGS, 'txt'))})"
        buttons = [
            text_button(
                tr("Open a file…"),
                "openClassList",
                run=lambda: ask_to_open(self, tr("Class list"), kinds, self.open_file),
            )
        ]
        if self._earlier:
            buttons.append(MenuButton("earlierLists", self._menu))
            buttons[-1].setText(tr("Used before"))
        self.finish(tr("Use this list"), *buttons)
        self.names.setFocus()

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        for people in self._earlier:
            names = excerpt(tr(", ").join(person.name for person in people[:4]), 40).replace("&", "&&")
            title = tr("{name}: {summary}", name=amounts.students(len(people)), summary=names)
            menu.addAction(title).triggered.connect(lambda _checked=False, people=people: self._show(people))
        return menu

    def _show(self, people: Sequence[Person]) -> None:
        """The list keeps its user names and the like for as long as its text is not edited."""
        text = "\n".join("\t".join(filter(None, (person.number, person.name))) for person in people)
        self._shown = text, list(people)
        self.names.setPlainText(text)
        self._count_names()

    def _people(self) -> list[Person]:
        text = self.names.toPlainText()
        return self._shown[1] if text == self._shown[0] else class_in_text(text) if text.strip() else []

    def _count_names(self) -> None:
        self.error.clear()
        try:
            self._count.setText(amounts.students(len(self._people())))
        except Problem:
            self._count.clear()

    def open_file(self, paths: list[Path]) -> None:
        try:
            self._show(read_class_list(paths[0]))
        except Problem as problem:
            self.error.setText(say(problem))

    def apply(self) -> None:
        self._desk.choose(settings.of_class_list(self._people()))
