"""Saves or prints the mark book and the feedback sheets."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressBar, QWidget

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.export.feedback import draw_sheets, write_pdf, write_sheets
from hanoi.export.mark_book import print_mark_book, write_mark_book
from hanoi.judge.marking.mark_book import MarkBook
from hanoi.state.jobs import WAITING, Jobs
from hanoi.text.language import say, tr
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.matters import KINDS, in_words
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.file_dialogs import ask_for_folder, ask_to_save
from hanoi.ui.widgets.layouts import grid_of
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.printing import ask_to_print

_Writer = Callable[[MarkBook], Slices[None]]


def _all_sheets(path: Path, book: MarkBook) -> Slices[None]:
    return write_pdf(book, book.students, path)


def _print_sheets(book: MarkBook, printer: QPrinter) -> Slices[None]:
    is_one_sided = printer.duplex() == QPrinter.DuplexMode.DuplexNone and not printer.outputFileName()
    return draw_sheets(book, book.students, printer, may_be_two_sided=not is_one_sided)


class GiveBackDialog(Dialog):
    def __init__(self, desk: Desk, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Give back"), "giveBackDialog", look, parent, 860)
        self._desk, self._jobs = desk, Jobs(self)
        self._still_open = self.add_text("", "error", "stillOpen")
        self._say_what_is_open()
        desk.changed.connect(self._say_what_is_open)
        marks, sheets = tr("marks"), tr("feedback")
        self._section(
            tr("Mark book"),
            saveExcel=(
                tr("Excel file…"),
                partial(self._save, f"{marks}.xlsx", lambda path, book: write_mark_book(book, path)),
            ),
            saveCsv=(
                tr("CSV file…"),
                partial(self._save, f"{marks}.csv", lambda path, book: write_mark_book(book, path)),
            ),
            printMarks=(tr("Print…"), partial(self._print, print_mark_book, False)),
        )
        self._section(
            tr("A feedback sheet for each student"),
            saveSheets=(tr("A PDF for each…"), self._save_sheets),
            saveOnePdf=(tr("All in one PDF…"), partial(self._save, f"{sheets}.pdf", _all_sheets)),
            printSheets=(tr("Print…"), partial(self._print, _print_sheets, True)),
        )
        self._bar = QProgressBar(textVisible=False)
        self._bar.hide()
        self._note = self.add_text(" ", name="givenBack")
        self.column.addWidget(self._bar)
        self._close = self.finish()
        self._jobs.changed.connect(self._show_progress)
        self._jobs.failed.connect(self._refuse)
        self.finished.connect(self._jobs.cancel_all)

    def _say_what_is_open(self) -> None:
        desk = self._desk
        matters = [in_words(kind, len(places)) for kind in KINDS[:3] if (places := desk.matters.get(kind))]
        matters += [say(desk.problem)] if desk.problem else []
        self._still_open.setText(tr("Still open: {matters}", matters=tr(", ").join(matters)))
        self._still_open.setVisible(bool(matters))

    def _section(self, title: str, **choices: tuple[str, Callable[[], None]]) -> None:
        self.add_text(title, "large")
        buttons = (text_button(text, name, run=run) for name, (text, run) in choices.items())
        self.column.addLayout(grid_of(buttons, len(choices)))

    def _refuse(self, problem: Problem) -> None:
        self._note.clear()
        self.error.setText(say(problem))

    def _show_progress(self) -> None:
        running = self._jobs.running
        self._close.setText(tr("Stop") if running else tr("Close"))
        self._bar.setVisible(bool(running))
        self._bar.setValue(round(100 * running[0].progress) if running else 0)

    def _start(self, write: _Writer, said: str) -> None:
        def when_all_is_judged() -> Slices[None]:
            while not (self._desk.is_settled and self._desk.book):
                yield WAITING
            yield from write(self._desk.book)

        self.error.clear()
        self._note.setText(tr("Working…"))
        self._jobs.start(Phrase("Working…"), when_all_is_judged(), lambda _: self._note.setText(said))

    def _save(self, name: str, write: Callable[[Path, MarkBook], Slices[None]]) -> None:
        def chosen(path: Path) -> None:
            if self._desk.is_handed_in(path):
                self._refuse(Problem("“{name}” is a student's work, so it is not replaced", name=path.name))
            else:
                self._start(partial(write, path), tr("Saved as “{name}”", name=path.name))

        ask_to_save(self, self.windowTitle(), f"*{Path(name).suffix}", Path(name), chosen)

    def _save_sheets(self) -> None:
        def chosen(folder: Path) -> None:
            self._start(lambda book: write_sheets(book, folder), tr("The sheets are in {path}", path=folder))

        ask_for_folder(self, tr("Choose the folder for the sheets"), chosen)

    def _print(self, draw: Callable[[MarkBook, QPrinter], Slices[None]], is_upright: bool) -> None:
        ask_to_print(
            self, lambda printer: self._start(lambda book: draw(book, printer), tr("Sent to the printer")), is_upright
        )
