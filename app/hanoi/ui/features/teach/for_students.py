"""Asks what the students' copy may give away, and where to save it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QWidget

from hanoi.core.teach.lesson import Lesson
from hanoi.state.storage.document import Document
from hanoi.text.language import tr
from hanoi.ui.features.teach.saving import file_stem
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.file_dialogs import ask_to_save, documents_folder, lesson_filter
from hanoi.ui.widgets.look import Look


class _KeepTheKeyDialog(Dialog):
    """The desk will ask for the lesson's file, which a built-in, new or edited lesson does not have."""

    def __init__(self, document: Document, lesson: Lesson, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Keep the key"), "keepTheKeyDialog", look, parent, 720)
        self._document, self._lesson = document, lesson
        self.add_text(
            tr("A quiz holds no answers, so you need this lesson to mark it. Save it out of students' reach.")
        )
        self.finish(tr("Save the lesson…"))

    def apply(self) -> None:
        # The last folder that was used is the students'.
        name = self._document.lesson_path or documents_folder() / f"{file_stem(self._lesson)}.hanoi"
        save = partial(self._document.save_lesson, lesson=self._lesson)
        self.hide()
        ask_to_save(self.parentWidget() or self, tr("Save the lesson…"), lesson_filter(), name, save)


class ForStudentsDialog(Dialog):
    def __init__(self, document: Document, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Save for students"), "forStudentsDialog", look, parent, 760)
        lesson = document.lesson
        assert lesson
        self._document, self._stem = document, file_stem(lesson)
        note = plain_label(
            tr("The copy has none of your notes. Each student works alone in it, and hands in a file for you to mark."),
            "soft",
            wraps=True,
        )
        self._choosers = {
            "hints": Chooser("allowHints", {"yes": tr("Allowed, and counted"), "": tr("Not allowed")}, lambda: None),
            "answers": Chooser(
                "allowAnswers", {"": tr("Hidden"), "yes": tr("Shown when a student asks")}, lambda: None
            ),
        }
        kinds = {"": tr("Practice: it says right or not yet"), "quiz": tr("Quiz: it holds no key and gives no marks")}
        self._kind, form = Chooser("copyKind", kinds, self._follow_kind), QFormLayout()
        self._kind.setAccessibleName(tr("Kind of copy"))
        form.addRow(plain_label(tr("Kind of copy")), self._kind)
        for chooser, title in zip(self._choosers.values(), (tr("Hints"), tr("Answers and solutions")), strict=True):
            chooser.setAccessibleName(title)
            form.addRow(plain_label(title), chooser)
        self.column.addWidget(note)
        self.column.addLayout(form)
        self.finish(tr("Save as…"))

    def _follow_kind(self) -> None:
        for chooser in self._choosers.values():
            if self._kind.choice:
                chooser.show_choice("")
            disable_for(chooser, tr("A quiz gives no help.") if self._kind.choice else "")

    def apply(self) -> None:
        document, allowed = self._document, [name for name, chooser in self._choosers.items() if chooser.choice]
        is_quiz, parent, look = bool(self._kind.choice), self.parentWidget() or self, self.look
        name = tr("{name} quiz", name=self._stem) if is_quiz else tr("{name} for students", name=self._stem)

        def saved() -> None:
            if is_quiz and (lesson := document.lesson) and not document.is_lesson_filed:
                _KeepTheKeyDialog(document, lesson, look, parent).open()

        self.hide()
        ask_to_save(
            parent,
            tr("Save for students"),
            lesson_filter(),
            Path(f"{name}.hanoi"),
            lambda path: document.save_for_students(path, allowed, is_quiz, saved),
        )
