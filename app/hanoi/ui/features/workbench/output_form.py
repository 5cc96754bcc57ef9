"""Takes a program's output, the task, and whatever the user knows better than the text."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.rules import RULES
from hanoi.judge.output.options import Options, Unreadable, check_options
from hanoi.state.checker import Checker, Unsettled
from hanoi.text.language import say, tr
from hanoi.text.programs import problem_in_words
from hanoi.ui.features.workbench.output_box import OutputBox
from hanoi.ui.widgets.buttons import named, on_click, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.look import Look

_ARROWS = "arrows"


class OutputForm(QWidget):
    """The fields. Its `box`, which holds the text, is laid out beside it."""

    edited = Signal(object)
    """With what is now `Unsettled`."""

    def __init__(self, checker: Checker, asked: Unsettled, look: Look) -> None:
        super().__init__()
        source, options, problem, self._asks_for_discs = asked
        self._checker, self.box, self._given = checker, OutputBox(look), options or checker.task
        named(self.box, "outputText", tr("Paste what the program printed, just as it is."))
        self.box.setPlaceholderText(self.box.accessibleName())
        self.box.take(source)
        self.box.textChanged.connect(self._on_edit)
        self._marked_line: int | None = None
        self._error = plain_label(role="error", name="error", wraps=True)
        self._advice = plain_label(tr("Whatever you leave empty is taken from the text."), "soft", wraps=True)
        self._readings, self._fields = QWidget(), dict[str, QLineEdit]()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self._error, self._readings, self._advice):
            column.addWidget(part)
        column.addLayout(self._form(has_text=bool(source)))
        column.addStretch()
        self._error.hide()
        self._readings.hide()
        if problem:
            self._explain(problem)

    def _form(self, has_text: bool) -> QGridLayout:
        given, grid = self._given, QGridLayout()
        titles = {name: say(rules.title) for name, rules in RULES.items()}
        if given.arrows is not None:
            titles[_ARROWS] = say(given.rule_set.title)
        self._rules = Chooser("checkRules", titles, self._error.hide)
        self._rules.show_choice(_ARROWS if given.arrows is not None else given.rules or "classic")
        fields = [
            ("discs", tr("Discs"), "", 0, 0, 1),
            ("pegs", tr("Pegs"), "", 0, 2, 1),
            ("start", tr("Start"), "", 1, 0, 1),
            ("goal", tr("Goal"), "", 1, 2, 1),
            ("names", tr("Peg names"), tr("in order: left, mid, right"), 3, 0, 3),
            ("fields", tr("Fields"), "step, disc, from, to", 4, 0, 3),
        ]
        if has_text:
            fields += [
                ("lines", tr("Only lines"), tr("such as 2-8"), 5, 0, 3),
                ("like", tr("Moves look like"), tr("a line's number, such as 2"), 6, 0, 3),
            ]
        for name, title, example, row, column, span in fields:
            make = number_field if name in ("discs", "pegs") else QLineEdit
            field = self._fields[name] = make(getattr(given, name) or "")
            named(field, f"check{name.title()}", title)
            field.setPlaceholderText(example)
            field.returnPressed.connect(self.check)
            grid.addWidget(plain_label(title), row, column)
            grid.addWidget(field, row, column + 1, 1, span)
        grid.addWidget(plain_label(tr("Rules")), 2, 0)
        grid.addWidget(self._rules, 2, 1, 1, 3)
        return grid

    def _refuse(self, problem: Problem) -> None:
        self._error.setText(problem_in_words(problem))
        self._error.show()

    def _explain(self, problem: Problem) -> None:
        self._refuse(problem)
        if not isinstance(problem, Unreadable):
            return
        row = QVBoxLayout(self._readings)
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
        if self.box.shows_its_lines and "like" in self._fields:
            self._advice.setText(tr("You can tap a line that is a move, and the others will be read like it."))
            self.box.tapped.connect(self._offer_line)

    def _offer_line(self, line: int) -> None:
        self._marked_line = line
        self._tapped.setText(tr("Line {line} is a move", line=line))
        self._tapped.setAccessibleName(self._tapped.text())
        self._tapped.show()
        self._readings.show()

    def _read_like_tapped(self) -> None:
        self._choose(self._given._replace(like=str(self._marked_line)))

    def invite(self) -> None:
        """Put the keyboard where something is to be typed."""
        if self._marked_line:
            self.box.mark_line(self._marked_line)
        (self._fields["discs"] if self._asks_for_discs else self.box).setFocus()

    def _on_edit(self) -> None:
        self._error.hide()
        self._readings.hide()
        self.edited.emit(Unsettled(self.box.source, self._given))

    def _choose(self, reading: Options) -> None:
        """The task stays as it is typed now."""
        for name, field in self._fields.items():
            if getattr(reading, name) != getattr(self._given, name):
                field.setText(getattr(reading, name) or "")
        self._given = reading
        self.check()

    def check(self) -> None:
        typed = {name: field.text().strip() or None for name, field in self._fields.items()}
        if self._rules.choice == _ARROWS:
            options = Options(arrows=self._given.arrows, **typed)
        else:
            options = Options(rules=self._rules.choice, **typed)
        if options.rules == "classic" and self._given.rules is None:
            options = options._replace(rules=None)
        try:
            check_options(options)
        except Problem as problem:
            self._refuse(problem)
            return
        source, checker = self.box.source, self._checker
        if (self._given.names or self._given.fields) and not (options.names or options.fields):
            checker.forget_correction()
        checker.check(source, options)
