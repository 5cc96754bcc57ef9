"""Marking a whole class's work, and the list of the students on this computer."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.lazy import on_first_use
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Actions, Command, dialog_command
from hanoi.ui.frame.screen import Feature, Session
from hanoi.ui.widgets.on_demand import OnDemand

with on_first_use():
    from hanoi.ui.features.desk import class_report, class_table, replay_strip, report_dialog, students_dialog
    from hanoi.ui.widgets import file_dialogs


class DeskFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.report: class_report.ClassReport | None = None
        session.classroom.checker.tabulated.connect(self._show_outputs)

    def commands(self) -> list[Command]:
        look, top = self.session.look, self.session.top
        return [
            Command("report", tr("Class report…"), self._show_report, opens_dialog=True),
            dialog_command(
                "students", tr("Students on this computer…"), lambda: students_dialog.StudentsDialog(look, top)
            ),
        ]

    def notices(self, actions: Actions) -> list[QWidget]:
        board, look = self.session.classroom.board, self.session.look

        def strip() -> QWidget:
            assert self.report
            return replay_strip.ReplayStrip(self.report, board, look, actions["report"])

        return [OnDemand(look, lambda: self.report and self.report.replayed, strip, board.changed)]

    def report_on(self, folder: Path) -> None:
        self.report = class_report.ClassReport(folder, self.session.classroom.board, self.session.classroom.jobs, self)
        self._show_report()

    def _show_report(self) -> None:
        if self.report:
            report_dialog.ReportDialog(self.report, self.session.classroom, self.session.look, self.session.top).open()
        else:
            file_dialogs.ask_for_folder(self.session.top, tr("Choose the folder with the hand-ins"), self.report_on)

    def _show_outputs(self) -> None:
        class_table.ClassTableDialog(self.session.classroom.checker, self.session.look, self.session.top).open()
