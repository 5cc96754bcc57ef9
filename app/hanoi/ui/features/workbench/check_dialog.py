"""Takes a program's output, the task, and whatever the user knows better than the text."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.rules import RULES
from hanoi.judge.output.options import Options, Unreadable, check_options
from hanoi.state.checker import Checker, Unsettled
from hanoi.text.language import say, tr
from hanoi.text.programs import problem_in_words
from hanoi.ui.features.workbench.output_box import OutputBox
from hanoi.ui.widgets.buttons import named, on_click, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.file_dialogs import ask_for_folder, ask_to_open
from hanoi.ui.widgets.look import Look

_ARROWS = "arrows"


class CheckDialog(Dialog):
    def __init__(self, checker: Checker, asked: Unsettled, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Check a program"), "checkDialog", look, parent, 1000, 700)
        source, options, problem, self._asks_for_discs = asked
        self._checker, self._box, self._given = checker, OutputBox(look), options or checker.task
        self._file = plain_label(role="soft")
        named(self._box, "output", tr("Paste what the program printed, just as it is."))
        self._box.setPlaceholderText(self._box.accessibleName())
        self._box.setMinimumHeight(look.px(90))
        self._readings = QWidget()
        self._marked_line: int | None = None
        self._box.textChanged.connect(self._on_edit)
        self._box.take(source)
        self.column.addWidget(self._file)
        self.column.addWidget(self._box, 1)
        self._advice = plain_label(tr("Whatever you leave empty is taken from the text."), "soft")
        self.column.addWidget(self._advice)
        self._fields: dict[str, QLineEdit] = {}
        self.column.addLayout(self._form(has_text=bool(source) and not isinstance(source, list)))
        self._frame.addWidget(self._readings)
        self._readings.hide()
        files, folder = text_button(tr("Choose files…"), "chooseFiles"), text_button(tr("Folder…"), "chooseFolder")
        files.clicked.connect(lambda: ask_to_open(self, tr("Choose files…"), "", self._box.take, several=True))
        folder.clicked.connect(lambda: ask_for_folder(self, tr("Folder…"), lambda path: self._box.take([path])))
        self.finish(tr("Check"), files, folder)
        if isinstance(source, list) or (problem and checker.is_in_class(source)):
            self.rejected.connect(checker.show_class)
        if problem:
            self._explain(problem)
            # The program may be run again while its file is shown here.
            checker.checked.connect(self._on_checked)

    def _form(self, has_text: bool) -> QGridLayout:
        given, grid = self._given, QGridLayout()
        titles = {name: say(rules.title) for name, rules in RULES.items()}
        if given.arrows is not None:
            titles[_ARROWS] = say(given.rule_set.title)
        self._rules = Chooser("checkRules", titles, self.error.clear)
        self._rules.show_choice(_ARROWS if given.arrows is not None else given.rules or "classic")
        fields = [
            ("discs", tr("Discs"), "", 0, 0, 1),
            ("pegs", tr("Pegs"), "", 0, 2, 1),
            ("start", tr("Start"), "", 0, 4, 1),
            ("goal", tr("Goal"), "", 0, 6, 1),
            ("names", tr("Peg names"), tr("in order: left, mid, right"), 1, 0, 3),
            ("fields", tr("Fields"), "step, disc, from, to", 1, 4, 4),
        ]
        if has_text:
            fields += [
                ("lines", tr("Only lines"), tr("such as 2-8"), 2, 0, 3),
                ("like", tr("Moves look like"), tr("a line's number, such as 2"), 2, 4, 4),
            ]
        for name, title, example, row, column, span in fields:
            make = number_field if name in ("discs", "pegs") else QLineEdit
            field = self._fields[name] = make(getattr(given, name) or "")
            named(field, f"check{name.title()}", title)
            field.setPlaceholderText(example)
            grid.addWidget(plain_label(title), row, column)
            grid.addWidget(field, row, column + 1, 1, span)
        grid.addWidget(self._rules, 0, 8)
        return grid

    def _explain(self, problem: Problem) -> None:
        self.error.setText(problem_in_words(problem))
        if not isinstance(problem, Unreadable):
            return
        row = QHBoxLayout(self._readings)
        row.setContentsMargins(0, 0, 0, 0)
        for number, (label, options) in enumerate(problem.readings, 1):
            words = tr("{name}: {summary}", name=tr("Read as"), summary=excerpt(say(label), 40))
            button = text_button(words.replace("&", "&&"), f"reading{number}")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            on_click(button, partial(self._choose, options))
            row.addWidget(button)
        self._tapped = text_button("", "tappedLine", run=self._read_like_tapped)
        self._tapped.hide()
        row.addWidget(self._tapped)
        self._readings.setVisible(bool(problem.readings))
        self._marked_line = problem.line
        if self._box.shows_its_lines and "like" in self._fields:
            self._advice.setText(tr("You can tap a line that is a move, and the others will be read like it."))
            self._box.tapped.connect(self._offer_line)

    def _offer_line(self, line: int) -> None:
        self._marked_line = line
        self._tapped.setText(tr("Line {line} is a move", line=line))
        self._tapped.setAccessibleName(self._tapped.text())
        self._tapped.show()
        self._readings.show()

    def _read_like_tapped(self) -> None:
        self._choose(self._given._replace(like=str(self._marked_line)))

    def open(self) -> None:
        super().open()
        if self._marked_line:
            self._box.mark_line(self._marked_line)
        if self._asks_for_discs:
            self._fields["discs"].setFocus()

    def _on_edit(self) -> None:
        source = self._box.source
        self.error.clear()
        self._readings.hide()
        self._file.setText(excerpt(self._checker.name_of(source), 60) if isinstance(source, Path) else "")
        self._file.setVisible(isinstance(source, Path))

    def _on_checked(self) -> None:
        if (shown := self._checker.shown) and not shown.problem and shown.source == self._box.source:
            self.accept()

    def _choose(self, reading: Options) -> None:
        """The task stays as it is typed now."""
        for name, field in self._fields.items():
            if getattr(reading, name) != getattr(self._given, name):
                field.setText(getattr(reading, name) or "")
        self._given = reading
        self.confirm()

    def apply(self) -> None:
        typed = {name: field.text().strip() or None for name, field in self._fields.items()}
        if self._rules.choice == _ARROWS:
            options = Options(arrows=self._given.arrows, **typed)
        else:
            options = Options(rules=self._rules.choice, **typed)
        if options.rules == "classic" and self._given.rules is None:
            options = options._replace(rules=None)
        check_options(options)
        source, checker = self._box.source, self._checker
        if (self._given.names or self._given.fields) and not (options.names or options.fields):
            checker.forget_correction()
        # The outcome may be another dialog, so this one goes first.
        self.hide()
        if isinstance(source, list):
            checker.check_files(source, options._replace(lines=None, like=None))
        else:
            checker.check(source, options)
