"""Saving, and the questions that come before any work could be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import excerpt
from hanoi.state.storage.document import Action, Document
from hanoi.text.language import tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.files import ask_to_save, lesson_filter
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.look import Look

Choice = tuple[str, Callable[[], object]]


def save(document: Document, parent: QWidget, then: Action | None = None) -> None:
    if document.path:
        document.save(then)
    else:
        save_as(document, parent, then)


def save_as(document: Document, parent: QWidget, then: Action | None = None, name: Path | None = None) -> None:
    suggested = name or (document.path or Path(tr("my work"))).with_suffix(".hanoi")
    ask_to_save(parent, tr("Save as…"), lesson_filter(), suggested, lambda path: document.save_as(path, then))


class _Question(Dialog):
    """Enter takes the safe choice, and the one that loses something stands apart."""

    def __init__(self, title: str, text: str, safe: Choice, lossy: Choice, look: Look, parent: QWidget) -> None:
        super().__init__(title, "questionDialog", look, parent, 720)
        label, lose = plain_label(text), text_button(lossy[0], "lose")
        label.setObjectName("question")
        label.setWordWrap(True)
        self.column.addWidget(label, 1)
        self._chosen = safe[1]
        lose.clicked.connect(partial(self._choose, lossy[1]))
        self.finish(safe[0], lose).setFocus()

    def _choose(self, run: Callable[[], object], _checked: bool = False) -> None:
        self.accept()
        run()

    def apply(self) -> None:
        self.hide()
        self._chosen()


def ask_about_unsaved(document: Document, then: Action, look: Look, parent: QWidget) -> None:
    _Question(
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
    _Question(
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
