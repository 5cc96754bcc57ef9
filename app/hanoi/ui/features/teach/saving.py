"""Saving, and the questions that come before any work could be lost."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import excerpt
from hanoi.core.teach.lesson import Lesson, wording
from hanoi.files.disk import file_name_part
from hanoi.state.storage.document import Action, Document
from hanoi.text.language import language, tr
from hanoi.ui.widgets.dialogs import Question
from hanoi.ui.widgets.file_dialogs import ask_to_save, lesson_filter
from hanoi.ui.widgets.look import Look


def file_stem(lesson: Lesson) -> str:
    return file_name_part(wording(lesson.title, language())) or tr("lesson")


def save(document: Document, parent: QWidget, then: Action | None = None) -> None:
    if document.path:
        document.save(then)
    else:
        save_as(document, parent, then)


def save_as(document: Document, parent: QWidget, then: Action | None = None, name: Path | None = None) -> None:
    stem = file_stem(document.lesson) if document.lesson else tr("my work")
    suggested = name or (document.path or Path(stem)).with_suffix(".hanoi")
    ask_to_save(parent, tr("Save as…"), lesson_filter(), suggested, lambda path: document.save_as(path, then))


def ask_about_unsaved(document: Document, then: Action, look: Look, parent: QWidget) -> None:
    Question(
        tr("Unsaved work"),
        tr("Your work is not saved, and no spare copy of it can be kept on this computer. Save it first?"),
        (tr("Save"), partial(save, document, parent, then)),
        (tr("Discard"), partial(document.discard_unsaved, then)),
        look,
        parent,
    ).open()


def ask_about_changed_file(document: Document, then: Action | None, look: Look, parent: QWidget) -> None:
    path = document.path
    assert path
    Question(
        tr("The file has changed"),
        tr(
            "“{name}” was changed by another window or program after you opened it. Replacing it loses those changes.",
            name=excerpt(path.name, 60),
        ),
        (tr("Save as…"), partial(save_as, document, parent, then, path.with_stem(f"{path.stem} (2)"))),
        (tr("Replace it"), partial(document.save_as, path, then)),
        look,
        parent,
    ).open()
