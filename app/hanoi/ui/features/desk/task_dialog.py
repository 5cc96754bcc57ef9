"""Says what the class is marked against: the teacher's lesson, the time it was due, and the task for programs."""

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from unicodedata import normalize

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.rules import RULES
from hanoi.files.decision_log import Decision, last_value
from hanoi.judge.marking.rulings import LOOSE_PAGE, Kind
from hanoi.judge.output.options import check_options
from hanoi.judge.running.task import ProgramTask
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.features.desk import settings
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.widgets.buttons import close_button, named, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.file_dialogs import ask_to_open, lesson_filter
from hanoi.ui.widgets.look import Look

_ARROWS = "arrows"


def read_due(typed: str) -> int:
    """The last millisecond of that minute, or of that day. The year comes first, so that no date is ambiguous."""
    numbers = re.fullmatch(r"(\d{4})\D(\d\d?)\D(\d\d?)日?(?:[ T]*(\d\d?):(\d\d))?", normalize("NFKC", typed).strip())
    try:
        year, month, day, hour, minute = numbers.groups() if numbers else ()
        return (
            round(datetime(int(year), int(month), int(day), int(hour or 23), int(minute or 59)).timestamp()) * 1000
            + 59_999
        )
    except (ValueError, OverflowError, OSError):
        raise Problem("Write the time as 2027-03-15 16:00, not “{typed}”", typed=excerpt(typed)) from None


def ask_for_key(parent: QWidget, chosen: Callable[[Path], None]) -> None:
    title = tr("Choose your own lesson, which has the right answers")
    ask_to_open(parent, title, lesson_filter(), lambda paths: chosen(paths[0]))


class TaskDialog(Dialog):
    def __init__(self, desk: Desk, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Task"), "taskDialog", look, parent, 860)
        self._desk, self._task, self._grid = desk, settings.task_in(desk.decisions), QGridLayout()
        self._key_button = text_button("", "chooseKey", run=lambda: ask_for_key(self, self._show_key))
        self._no_key = close_button(look, "noKey", tr("Use no key"), lambda: self._show_key(None))
        self._show_key(settings.key_in(desk.decisions))
        due = last_value(desk.decisions, Kind.DUE)
        self._due = QLineEdit(
            amounts.date_and_time(due // 1000) if due else "", placeholderText=tr("such as 2027-03-15 16:00")
        )
        self._grid.addWidget(plain_label(tr("Key")), 0, 0)
        self._grid.addWidget(self._key_button, 0, 1, 1, 3)
        self._grid.addWidget(self._no_key, 0, 4)
        self._add(tr("Due"), "due", self._due, 1, 0, 3)
        self.column.addLayout(self._grid)
        self._fields: dict[str, QLineEdit] = {}
        pages = desk.book.lesson.pages if desk.book else ()
        if not any(page.program and page.id != LOOSE_PAGE for page in pages):
            self._add_puzzle()
        self.finish(tr("Mark again"))

    def _add(self, title: str, name: str, widget: QWidget, row: int, column: int, span: int = 1) -> None:
        self._grid.addWidget(plain_label(title), row, column)
        self._grid.addWidget(named(widget, name, title), row, column + 1, 1, span)

    def _add_puzzle(self) -> None:
        options, advice = (
            self._task.options,
            tr("For programs and output. Whatever you leave empty is taken from each."),
        )
        self._grid.addWidget(plain_label(advice, "soft", wraps=True), 2, 0, 1, 5)
        titles = {"discs": tr("Discs"), "pegs": tr("Pegs"), "start": tr("Start"), "goal": tr("Goal")}
        for at, (name, title) in enumerate(titles.items()):
            field = self._fields[name] = (number_field if at < 2 else QLineEdit)(getattr(options, name) or "")
            self._add(title, f"task{name.title()}", field, 3 + at // 2, at % 2 * 2)
        rules = {name: say(each.title) for name, each in RULES.items()}
        self._rules = Chooser(
            "", rules | ({_ARROWS: say(options.rule_set.title)} if options.arrows else {}), self.error.clear
        )
        self._rules.show_choice(_ARROWS if options.arrows else options.rules or "classic")
        self._counts = Chooser("", {"": tr("Make the moves"), "counts": tr("Print the fewest moves")}, self.error.clear)
        self._counts.show_choice("counts" if self._task.counts else "")
        self._input = QLineEdit((self._task.typed or "").replace("\n", "; "), placeholderText="{discs}; A; B; C")
        self._fields["names"] = QLineEdit(options.names or "", placeholderText=tr("in order: left, mid, right"))
        self._add(tr("Rules"), "taskRules", self._rules, 5, 0)
        self._add(tr("Task"), "taskCounts", self._counts, 5, 2)
        self._add(tr("Peg names"), "taskNames", self._fields["names"], 6, 0)
        self._add(tr("Input"), "taskInput", self._input, 6, 2)

    def _show_key(self, path: Path | None) -> None:
        self._key = path
        self._key_button.setText(excerpt(path.name, 50).replace("&", "&&") if path else tr("Choose your lesson…"))
        self._no_key.setEnabled(path is not None)

    def _typed_task(self) -> ProgramTask:
        if not self._fields:
            return self._task
        typed, rules = {name: field.text().strip() or None for name, field in self._fields.items()}, self._rules.choice
        arrows = self._task.options.arrows if rules == _ARROWS else None
        options = self._task.options._replace(
            rules=None if rules in (_ARROWS, "classic") else rules, arrows=arrows, **typed
        )
        check_options(options)
        return ProgramTask(options, counts=bool(self._counts.choice) or None).with_answers(self._input.text())

    def apply(self) -> None:
        due = Decision(Kind.DUE, value=read_due(self._due.text()) if self._due.text().strip() else None)
        self._desk.choose(settings.of_key(self._key), due, settings.of_task(self._typed_task()))
