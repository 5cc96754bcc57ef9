"""Takes a program's output, and whatever the user knows better than the text."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from hanoi.core.phrase import Problem
from hanoi.core.rules import RULES
from hanoi.programs.checking import Options, check_options
from hanoi.state.checker import Checker, Source
from hanoi.text.language import say, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.files import ask_to_open
from hanoi.ui.widgets.buttons import number_field, plain_label, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.look import Look

_LONGEST_EDITED = 50_000


class _OutputBox(QPlainTextEdit):
    """A file or a very long text is only named: an editor would take minutes to lay it out."""

    def __init__(self) -> None:
        super().__init__()
        self._aside: tuple[Source | list[Path], str] = "", ""
        self.setTabChangesFocus(True)

    @property
    def source(self) -> Source | list[Path]:
        return self._aside[0] if self.toPlainText() == self._aside[1] else self.toPlainText()

    def take(self, source: Source | list[Path]) -> None:
        if isinstance(source, list):
            note = "\n".join(path.name for path in source)
        elif isinstance(source, Path):
            note = source.name
        else:
            note = (
                source
                if len(source) <= _LONGEST_EDITED
                else tr("({count:,} characters of pasted text)", count=len(source))
            )
        self.setPlainText(note)
        self._aside = source, self.toPlainText()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if paths := [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]:
            self.take(paths)
        elif len(source.text()) > _LONGEST_EDITED or self.source != self.toPlainText():
            self.take(source.text())
        else:
            self.insertPlainText(source.text())


class CheckDialog(Dialog):
    def __init__(
        self,
        checker: Checker,
        look: Look,
        parent: QWidget,
        source: Source | list[Path] = "",
        problem: Problem | None = None,
    ) -> None:
        super().__init__(tr("Check a program"), "checkDialog", look, parent, 960, 660)
        self._checker, self._box = checker, _OutputBox()
        self._box.setObjectName("output")
        self._box.setAccessibleName(tr("Paste what the program printed, just as it is."))
        self._box.setPlaceholderText(self._box.accessibleName())
        self._box.take(source)
        self._box.textChanged.connect(self.error.clear)
        self.column.addWidget(self._box, 1)
        self.column.addWidget(plain_label(tr("Whatever you leave empty is taken from the text."), "soft"))
        given = (checker.options if source else None) or Options()
        self._rules = Chooser("checkRules", {name: say(rules.title) for name, rules in RULES.items()}, self.error.clear)
        self._rules.show_choice(given.rules or "classic")
        self._fields: dict[str, QLineEdit] = {}
        grid = QGridLayout()
        for name, title, example, row, column, span in (
            ("discs", tr("Discs"), "", 0, 0, 1),
            ("pegs", tr("Pegs"), "", 0, 2, 1),
            ("start", tr("Start"), "", 0, 4, 1),
            ("goal", tr("Goal"), "", 0, 6, 1),
            ("names", tr("Peg names"), tr("in order: left, mid, right"), 1, 0, 3),
            ("fields", tr("Fields"), "step, disc, from, to", 1, 4, 4),
        ):
            field = self._fields[name] = (number_field if name in ("discs", "pegs") else QLineEdit)(
                getattr(given, name) or ""
            )
            field.setObjectName(f"check{name.title()}")
            field.setAccessibleName(title)
            field.setPlaceholderText(example)
            grid.addWidget(plain_label(title), row, column)
            grid.addWidget(field, row, column + 1, 1, span)
        grid.addWidget(self._rules, 0, 8)
        self.column.addLayout(grid)
        self.error.setText(say(problem) if problem else "")
        files = text_button(tr("Choose files…"), "chooseFiles")
        files.clicked.connect(lambda: ask_to_open(self, tr("Choose files…"), "", self._box.take, several=True))
        self.finish(tr("Check"), files)

    def apply(self) -> None:
        options = Options(
            self._rules.choice, **{name: field.text().strip() or None for name, field in self._fields.items()}
        )
        check_options(options)
        source, checker = self._box.source, self._checker
        # The outcome may be another dialog, so this one goes first.
        self.hide()
        if isinstance(source, list):
            checker.check_files(source, options)
        else:
            checker.check(source, options)
