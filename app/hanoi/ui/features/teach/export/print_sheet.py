"""Asks which sheet to print, and then opens the system's dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QPagedPaintDevice
from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.teach.hiding import Secret
from hanoi.export.request import Request, usual_size
from hanoi.export.worksheets import draw_sheet
from hanoi.state.classroom import Classroom
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone
from hanoi.ui.widgets.buttons import on_click, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.printing import ask_to_print


class PrintSheetDialog(Dialog):
    def __init__(self, classroom: Classroom, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Print"), "printDialog", look, parent, 620)
        self._classroom, self._work = classroom, classroom.work
        sheets = {"lesson": tr("This lesson's handout"), "lesson-key": tr("This lesson's answer key")}
        sheets = (sheets if self._work.lesson else {}) | {"record": tr("A record sheet for this puzzle")}
        is_discreet = not classroom.board.may_show(Secret.MINIMUM)
        if not is_discreet:
            sheets |= {"key": tr("The record sheet's answer key"), "storyboard": tr("A picture of each move")}
        for sheet, title in sheets.items():
            button = text_button(title, f"print-{sheet}", "large")
            on_click(button, partial(self._choose, sheet))
            self.column.addWidget(button)
        if is_discreet:
            self.column.addWidget(plain_label(tr("Reveal the answers to print the moves too."), "soft"))
        self.finish()

    def _choose(self, sheet: str) -> None:
        classroom, last = self._classroom, self._work.board.timeline.length
        request = Request(Path("sheet.pdf"), self._work, 0, last, usual_size(".pdf"), sheet=sheet)

        def send(printer: QPagedPaintDevice) -> None:
            classroom.jobs.start(
                Phrase("Printing"),
                draw_sheet(request, printer),
                lambda _: classroom.board.tell(Phrase("Sent to the printer"), Tone.GOOD),
            )

        try:
            request.check()
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.accept()
            ask_to_print(self.parentWidget() or self, send, is_upright=True)
