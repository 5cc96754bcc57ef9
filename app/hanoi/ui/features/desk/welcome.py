"""The desk before any work is on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hanoi.core.phrase import excerpt
from hanoi.files.kinds import ClassWork
from hanoi.scene.shapes import fill_round, pen
from hanoi.text.language import tr
from hanoi.ui.frame.bar import TitleBar
from hanoi.ui.frame.commands import Actions, Command
from hanoi.ui.frame.received import Received, local_files
from hanoi.ui.frame.screen import Screen, Session
from hanoi.ui.widgets.buttons import action_button, text_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.file_dialogs import ask_for_folder, ask_to_open
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.painted import Painted


def open_work(session: Session, paths: Sequence[Path]) -> None:
    session.classroom.class_opened.emit(ClassWork(paths))


def opening_commands(session: Session) -> list[Command]:
    def choose_folder() -> None:
        ask_for_folder(session.top, tr("Choose the class's folder"), lambda path: open_work(session, [path]))

    def choose_files() -> None:
        ask_to_open(session.top, tr("Choose the class's zip"), "", partial(open_work, session), several=True)

    return [
        Command("openFolder", tr("Open a folder…"), choose_folder),
        Command("open", tr("Open a zip…"), choose_files, "Ctrl+O"),
    ]


class _DropZone(Painted):
    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        box = QRectF(self.rect()).adjusted(px(40), px(30), -px(40), -px(30))
        fill_round(painter, box, px(24), theme.card, pen(theme.muted, 2, dashed=True))


class Welcome(Screen):
    def __init__(self, session: Session, last: Sequence[Path]) -> None:
        super().__init__(session)
        self._last = last

    def commands(self) -> list[Command]:
        return opening_commands(self.session)

    def build(self, actions: Actions) -> QWidget:
        bar, zone, buttons = TitleBar(self.look, "deskBar", self.finished.emit), _DropZone(self.look), QHBoxLayout()
        bar.show_title(tr("Mark a class"))
        about = tr(
            "It may hold hand-ins, programs, notebooks and output, "
            "just as Moodle, Canvas, Google Classroom or Xuexitong gave it to you. Nothing in it is changed."
        )
        column = QVBoxLayout(zone)
        column.setSpacing(self.look.margin(24))
        column.setContentsMargins(self.look.px(200), 0, self.look.px(200), 0)
        column.addStretch()
        for label in (
            plain_label(tr("Drop the class's folder or zip here"), "count"),
            plain_label(about, "soft", wraps=True),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        buttons.addStretch()
        for name in ("openFolder", "open"):
            buttons.addWidget(button := action_button(actions[name]))
            button.setProperty("role", "main")
        if self._last:
            text = tr("Open “{name}” again", name=excerpt(self._last[0].name)).replace("&", "&&")
            buttons.addWidget(text_button(text, "openAgain", run=partial(open_work, self.session, self._last)))
        buttons.addStretch()
        column.addLayout(buttons)
        column.addStretch()
        flush(QVBoxLayout(content := QWidget()), bar, zone).setStretchFactor(zone, 1)
        return content

    def can_receive(self, data: QMimeData) -> bool:
        return bool(local_files(data))

    def receive(self, data: Received) -> None:
        open_work(self.session, list(data.paths))
