"""Lets the teacher say whose some work is, and see what was left out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.likeness import likeness
from hanoi.core.teach.student import LONGEST_NAME, tidy_name
from hanoi.files.decision_log import Decision
from hanoi.judge.marking.mark_book import MarkBook, StudentMarks
from hanoi.judge.marking.rulings import NOBODY, SEVERAL, Kind
from hanoi.judge.marking.senders import Sender
from hanoi.text.language import say, tr
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label, read_only_text
from hanoi.ui.widgets.look import Look

_LONGEST_SHOWN = 2000


def _say_of(desk: Desk, sender: Sender, owner: object) -> None:
    keys = sender.keys if owner == SEVERAL else sender.owner_keys
    desk.decide(*(Decision(Kind.OWNER, key, owner) for key in keys))


class OwnerDialog(Dialog):
    def __init__(self, desk: Desk, book: MarkBook, student: StudentMarks, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Whose work is this?"), "ownerDialog", look, parent, 860, 640)
        self._desk, self._senders = desk, student.senders
        self.add_text(self.windowTitle(), "large")
        names = {str(at): excerpt(desk.inbox.short_name(each.path), 70) for at, each in enumerate(self._senders)}
        self._which = Chooser(
            "whichWork", {at: name.replace("&", "&&") for at, name in names.items()}, self.error.clear
        )
        if len(names) > 1:
            self.column.addWidget(self._which)
        else:
            self.add_text(names["0"], name="workName")
        if beginning := "\n".join(item.text for item in self._senders[0].items[:1] if len(names) == 1):
            contents = named(read_only_text(), "workContents", tr("Code"))
            contents.setPlainText(beginning[:_LONGEST_SHOWN])
            contents.setFixedHeight(look.margin(140))
            self.column.addWidget(contents)
        could_be, label = self._senders[0].could_be, self._senders[0].person.name

        def likeliest_first(other: StudentMarks) -> tuple[bool, bool, float]:
            return other.person not in could_be, other.path is not None, -round(likeness(label, other.person.name), 1)

        self._others = sorted(
            (each for each in book.students if each is not student and not each.is_unplaced), key=likeliest_first
        )
        self._list = named(QListWidget(), "owners", tr("Name"))
        for other in self._others:
            note = "" if other.path else tr("missing")
            self._list.addItem("   ".join(filter(None, (other.person.name, other.person.number, note))))
        self._list.itemDoubleClicked.connect(self.confirm)
        self._name = named(QLineEdit(placeholderText=tr("Or type another name")), "otherName", tr("Name"))
        self._name.setMaxLength(LONGEST_NAME)
        self.column.addWidget(self._list, 1)
        self.column.addWidget(self._name)
        buttons = [text_button(tr("Nobody's"), "nobody", run=partial(self._say, NOBODY))]
        if any(each.is_folder for sender in self._senders for each in sender.arrivals):
            buttons.append(text_button(tr("Several students'"), "several", run=partial(self._say, SEVERAL)))
        self.finish(tr("It is theirs"), *buttons)
        self._list.setFocus()

    def _say(self, owner: object) -> None:
        self.close_and(partial(_say_of, self._desk, self._senders[int(self._which.choice)], owner))

    def apply(self) -> None:
        chosen = [self._others[index.row()] for index in self._list.selectedIndexes()]
        if name := tidy_name(self._name.text()):
            owner = [name, "", ""]
        elif chosen:
            owner = [*chosen[0].person[:2], chosen[0].keys[0]]
        else:
            raise Problem("Choose a student first.")
        _say_of(self._desk, self._senders[int(self._which.choice)], owner)


class LeftOutDialog(Dialog):
    def __init__(
        self, desk: Desk, book: MarkBook, choose_key: Callable[[], object], look: Look, parent: QWidget
    ) -> None:
        super().__init__(tr("Left out"), "leftOutDialog", look, parent, 900, 420)
        self.add_text(tr("These are in nobody's marks"), "large")
        for sender in book.dismissed:
            row, bring_back = QHBoxLayout(), partial(self.close_and, partial(_say_of, desk, sender, None))
            row.addWidget(plain_label(excerpt(desk.inbox.short_name(sender.path), 70), wraps=True), 1)
            row.addWidget(text_button(tr("Bring back"), "bringBack", run=bring_back))
            self.column.addLayout(row)
        causes = named(read_only_text(), "causes", self.windowTitle())
        lines = (
            tr("{name}: {summary}", name=desk.inbox.short_name(path), summary=say(why)) for path, why in book.left_out
        )
        causes.setPlainText("\n".join(lines))
        if book.left_out:
            self.column.addWidget(causes, 1)
            self.add_text(tr("To mark another assignment that is among these, choose its lesson."), "soft")
        else:
            self.column.addStretch()
        other = text_button(tr("Choose your lesson…"), "chooseKey", run=partial(self.close_and, choose_key))
        self.finish("", *([other] if book.left_out else []))
