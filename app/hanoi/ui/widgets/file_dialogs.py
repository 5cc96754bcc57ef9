"""Asks for files, without stopping the app while it waits."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from hanoi.files.kinds import ENDINGS, NOTEBOOK
from hanoi.text.language import tr
from hanoi.ui.widgets.dialogs import main_window


def program_filter() -> str:
    endings = [*(ending for endings in ENDINGS.values() for ending in endings), NOTEBOOK]
    return tr("Programs") + f" ({' '.join(f'*.{ending}' for ending in endings)})"


def lesson_filter() -> str:
    return tr("Lessons and saved games") + " (*.hanoi)"


def _remember_folder(window: QWidget, names: list[str]) -> None:
    """Remember the folder only while the window is open: the next user of a school's computer has another."""
    for path in map(Path, names[:1]):
        window.setProperty("lastFolder", str(path if os.path.isdir(path) else path.parent))  # noqa: PTH112


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], None]) -> QFileDialog:
    top = main_window(parent)
    folder = top.property("lastFolder") or str(documents_folder())
    dialog = QFileDialog(parent.window(), title, folder if Path(folder).is_dir() else "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Where Qt draws the dialog itself, its Chinese lacks these labels and the column of file types.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    # `chosen` is called only once the dialog has gone, or the dialog would take any message about the file with it.
    dialog.filesSelected.connect(lambda names: QTimer.singleShot(0, parent, partial(chosen, list(map(Path, names)))))
    dialog.filesSelected.connect(partial(_remember_folder, top))
    dialog.resize(top.size() * 0.8)
    return dialog


def ask_to_open(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], None], several: bool = False
) -> None:
    dialog = _dialog(parent, title, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[Path], None]) -> None:
    dialog = _dialog(parent, title, "", lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def ask_to_save(parent: QWidget, title: str, kinds: str, suggested: Path, chosen: Callable[[Path], None]) -> None:
    def with_ending(paths: list[Path]) -> None:
        """Add the file's ending if it is missing. Qt takes the 1 of “Year 6.1” for an ending, and adds none."""
        path, full = paths[0], paths[0].with_name(paths[0].name + suggested.suffix)
        if path.suffix.lower() == suggested.suffix.lower():
            chosen(path)
        elif os.path.lexists(full):
            # The user has not yet been asked about replacing this one.
            ask_to_save(parent, title, kinds, full, chosen)
        else:
            chosen(full)

    dialog = _dialog(parent, title, kinds, with_ending)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(str(suggested))
    dialog.open()
