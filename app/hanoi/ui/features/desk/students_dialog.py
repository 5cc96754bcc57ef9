"""The teacher's list of the students who have worked on this computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.student import LONGEST_NAME, TO_CHOOSE, tidy_name
from hanoi.state.storage.profiles import Profile, last_worked, namesakes, profiles, remove_profile, save_profile
from hanoi.text.amounts import date_and_time
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.dialogs import Dialog, Question
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table

_COLUMNS = (0, 1, 2)


class _RenameDialog(Dialog):
    def __init__(self, profile: Profile, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Rename"), "renameDialog", look, parent, 620)
        self._profile, self._field = profile, QLineEdit(profile.student.name)
        named(self._field, "newName", tr("Name"))
        self._field.setMaxLength(LONGEST_NAME)
        self._field.selectAll()
        self.column.addWidget(self._field)
        self.finish(tr("Rename"))
        self._field.setFocus()

    def apply(self) -> None:
        folder, student = self._profile
        if not (name := tidy_name(self._field.text())):
            raise Problem("Type a name first")
        if any(other.folder != folder and other.student.picture == student.picture for other in namesakes(name)):
            raise Problem("Another student has that name, and no picture would tell the two apart")
        save_profile(Profile(folder, student.renamed(name)))


class StudentsDialog(Dialog):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Students on this computer"), "studentsDialog", look, parent, 940, 560)
        self._table = table("students", [tr("Name"), tr("Secret picture"), tr("Last worked")], (0,), _COLUMNS)
        self._table.setAccessibleName(self.windowTitle())
        self._note = plain_label(role="soft", wraps=True)
        self.column.addWidget(self._table, 1)
        self.column.addWidget(self._note)
        self._buttons = [
            self._button(tr("Rename…"), "renameStudent", self._rename),
            self._button(tr("Reset the picture"), "resetPicture", self._reset_picture),
            self._button(tr("Remove…"), "removeStudent", self._ask_to_remove),
        ]
        self.finish("", *self._buttons)
        self._table.itemSelectionChanged.connect(self._enable_buttons)
        self._fill()

    def _button(self, text: str, name: str, run: Callable[[Profile], None]) -> QPushButton:
        return text_button(text, name, run=lambda: run(self._profiles[self._table.selectedIndexes()[0].row()]))

    def _fill(self) -> None:
        self._profiles = profiles()
        self._table.clear()
        pictures = {"": tr("None"), TO_CHOOSE: tr("To be chosen")}
        for profile in self._profiles:
            picture, when = pictures.get(profile.student.picture, tr("Chosen")), last_worked(profile)
            self._table.addTopLevelItem(
                row([profile.student.name, picture, date_and_time(when) if when else ""], _COLUMNS)
            )
        advice = tr("After a reset, the student chooses a new picture. Their work stays.")
        self._note.setText(advice if self._profiles else tr("No student has given a name on this computer yet."))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        for button in self._buttons:
            disable_for(button, "" if self._table.selectedItems() else tr("Choose a student first."))

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Problem as problem:
            self.error.setText(say(problem))
        self._fill()

    def _rename(self, profile: Profile) -> None:
        dialog = _RenameDialog(profile, self.look, self)
        dialog.accepted.connect(self._fill)
        dialog.open()

    def _reset_picture(self, profile: Profile) -> None:
        self._change(partial(save_profile, profile._replace(student=profile.student.with_picture(TO_CHOOSE))))

    def _ask_to_remove(self, profile: Profile) -> None:
        text = tr(
            "Remove {name} and all their work from this computer? It can't be undone. What they have handed in stays.",
            name=excerpt(profile.student.name),
        )
        remove = tr("Remove"), partial(self._change, partial(remove_profile, profile))
        Question(tr("Remove"), text, (tr("Keep"), self._fill), remove, self.look, self).open()
