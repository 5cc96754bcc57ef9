"""The class report: who is stuck, and which page was hard."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QPushButton, QTableView, QWidget

from hanoi.core.phrase import Plural, Problem, excerpt
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.report import class_bests
from hanoi.export.report_sheet import print_report
from hanoi.files.disk import replacing
from hanoi.judge.marking.report_table import report_csv
from hanoi.state.classroom import Classroom
from hanoi.text import report as words
from hanoi.text.language import language, say, tr
from hanoi.ui.features.desk.class_report import ClassReport
from hanoi.ui.features.desk.grid import ReportGrid
from hanoi.ui.features.desk.page_details import PageDetails
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.file_dialogs import ask_for_folder, ask_to_open, ask_to_save, lesson_filter
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.printing import ask_to_print


class ReportDialog(Dialog):
    def __init__(self, source: ClassReport, classroom: Classroom, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Class report"), "reportDialog", look, parent, 2000, 1200)
        self._open_program = classroom.open_program
        self._source, self._results, self._chosen_page = source, classroom.results, -1
        self._summary, self._details = plain_label(), PageDetails(classroom.jobs, look)
        self._summary.setObjectName("reportSummary")
        self._summary.setWordWrap(True)
        self._grid, self._table = ReportGrid(source, look, self), QTableView()
        self._set_up_table()
        key = plain_label(
            f"{words.key()}    " + tr("Tap a mark to see it on the board, or a page's number for more."), "soft"
        )
        key.setWordWrap(True)
        self.column.addWidget(self._summary)
        self.column.addWidget(self._table, 1)
        self.column.addWidget(key)
        self.column.addWidget(self._details)
        self._buttons = list[QPushButton]()
        for text, name, run in (
            (tr("Folder…"), "reportFolder", lambda: ask_for_folder(self, tr("Class report"), source.open_folder)),
            (tr("Key…"), "reportKey", self._ask_for_key),
            (tr("Fill the class results"), "fillResults", self._fill_results),
            (
                tr("Export CSV…"),
                "exportReport",
                lambda: ask_to_save(self, tr("Export"), "*.csv", Path(tr("report") + ".csv"), self._export),
            ),
            (tr("Print…"), "printReport", self._print),
        ):
            self._buttons.append(text_button(text, name))
            self._buttons[-1].clicked.connect(run)
        self.finish("", *self._buttons)
        source.changed.connect(self._reload)
        self.finished.connect(self._stop)
        self._reload()
        source.follow()

    def _set_up_table(self) -> None:
        table, px = self._table, self.look.px
        named(table, "report", tr("Class report"))
        table.setModel(self._grid)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        table.setMinimumHeight(px(130))
        for header in (table.horizontalHeader(), table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(px(36))
        table.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        table.horizontalHeader().sectionClicked.connect(self._choose_column)
        table.clicked.connect(self._open)
        table.activated.connect(self._open)

    def _ask_for_key(self) -> None:
        title = tr("Choose your own lesson, which has the right answers")
        ask_to_open(self, title, lesson_filter(), lambda paths: self._source.use_key(paths[0]))

    def _stop(self) -> None:
        self._source.stop_following()
        self._details.stop()

    def _reload(self) -> None:
        table, px = self._table, self.look.px
        bars = table.horizontalScrollBar(), table.verticalScrollBar()
        places = [bar.value() for bar in bars]
        self._grid.reload()
        report, across = self._grid.report, self._grid.columnCount()
        table.clearSpans()
        for row in range(len(report.hand_ins), self._grid.rowCount() if across > 1 else 0):
            table.setSpan(row, 0, 1, across)
        table.horizontalHeader().setDefaultSectionSize(px(max(52, min(150, 900 // across))))
        table.horizontalHeader().setStretchLastSection(across < 3)
        table.setColumnWidth(0, px(90))
        for bar, place in zip(bars, places, strict=True):
            bar.setValue(place)
        self._summary.setText(self._summary_text())
        for button in self._buttons[2:]:
            disable_for(button, "" if self._grid.pages else tr("There are no hand-ins yet."))
        disable_for(
            self._buttons[2], "" if self._source.has_towers else tr("Nobody has moved a whole tower without a hint.")
        )
        self._show_details()

    def _summary_text(self) -> str:
        report, folder = self._source.report, self._source.folder
        if report is None:
            return tr("Reading {path}…", path=folder)
        if report.lesson is None:
            return tr("No hand-ins are in {path} yet. They will appear here as they arrive.", path=folder)
        count = say(Plural("{count:,} hand-ins", "{count:,} hand-in", len(report.hand_ins)))
        parts = [excerpt(wording(report.lesson.title, language()), 40), count]
        if self._source.key:
            parts.append(tr("Marked by “{name}”", name=excerpt(self._source.key.name, 40)))
        elif report.lacks_key:
            parts.append(tr("A quiz has no answers in it: press Key… and choose your lesson"))
        if report.left_out:
            parts.append(
                say(
                    Plural(
                        "{count:,} other files, listed last", "{count:,} other file, listed last", len(report.left_out)
                    )
                )
            )
        if stuck := words.stuck_names(report, self._source.stuck):
            parts.append(tr("Stuck: {names}", names=stuck))
        return "  ·  ".join(filter(None, parts))

    def _show_details(self) -> None:
        pages, hardest = self._grid.pages, self._source.hardest
        self._details.setVisible(bool(pages))
        if pages:
            index = next(each for each in (self._chosen_page, hardest, pages[0]) if each is not None and each in pages)
            self._details.show_page(self._grid.report, index, index == hardest)

    def _choose_column(self, column: int) -> None:
        self._chosen_page = self._grid.pages[column - 1] if column else -1
        self._show_details()

    def _open(self, index: QModelIndex) -> None:
        if (cell := self._grid.cell(index)) and self.isVisible():
            self.accept()
            hand_in, page = cell
            if program := hand_in.pages[page].program:
                self._open_program(program.source, hand_in.student.name or "?")
            else:
                self._source.replay(hand_in, page)

    def _fill_results(self) -> None:
        self.accept()
        self._results.record_bests(class_bests(self._grid.report))

    def _export(self, path: Path) -> None:
        try:
            with replacing(path) as draft:
                draft.write_bytes(report_csv(self._grid.report, say))
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.error.clear()
            self._summary.setText(tr("Saved as “{name}”", name=path.name))

    def _print(self) -> None:
        report = self._grid.report
        ask_to_print(self, lambda printer: print_report(report, printer))
