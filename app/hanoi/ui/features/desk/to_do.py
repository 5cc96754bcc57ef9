"""The strip over the grid: what the class is marked against, and what still needs the teacher."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton

from hanoi.core.phrase import excerpt
from hanoi.core.teach.lesson import wording
from hanoi.judge.languages.c import toolchain
from hanoi.judge.marking.mark_book import MarkBook
from hanoi.judge.marking.rulings import LOOSE_PAGE
from hanoi.text import amounts
from hanoi.text.language import language, say, tr
from hanoi.ui.features.desk import settings
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.matters import KINDS, in_words
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.frame.commands import Actions
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


def _task_words(desk: Desk, book: MarkBook) -> Iterator[str]:
    yield excerpt(wording(book.lesson.title, language()), 40)
    if (key := settings.key_in(desk.decisions)) and not desk.problem:
        yield tr("Marked by “{name}”", name=excerpt(key.name, 30))
    if any(page.id == LOOSE_PAGE for page in book.lesson.pages):
        task = settings.task_in(desk.decisions)
        if task.counts:
            yield tr("The task: count the moves")
        elif task.options.discs:
            yield tr("The task: {discs}", discs=amounts.discs(task.puzzle.sizes))
        else:
            yield tr("Any number of discs")
        yield say(task.puzzle.rules.title) if task.options.rules or task.options.arrows else ""
        yield tr("goal: {position}", position=excerpt(task.options.goal)) if task.options.goal else ""


def _needs_compiler(book: MarkBook) -> bool:
    items = (item for student in book.students for sender in student.senders for item in sender.items)
    return (
        any(item.program and item.name.lower().endswith((".c", ".cpp", ".cc")) for item in items)
        and toolchain.can_be_added()
    )


class ToDo(Painted):
    def __init__(self, desk: Desk, viewing: Viewing, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._desk, self._row = desk, QHBoxLayout(self)
        self._seen: object = None
        self._task = plain_label(role="soft", name="deskTask", wraps=True)
        self._task.setMinimumWidth(1)
        self._row.addWidget(self._task, 1)
        self._buttons: dict[str, QPushButton] = {}
        self._add("needsKey", actions["key"].trigger)
        self._add("needsCompiler", actions["addCompiler"].trigger)
        for kind in KINDS:
            self._add(kind, partial(viewing.go_to_next, kind))
        self._buttons["unplaced"].clicked.connect(actions["whose"].trigger)
        self._add("leftOut", actions["leftOut"].trigger)
        self.follow(viewing.changed)

    def _add(self, name: str, run: Callable[[], object]) -> None:
        self._buttons[name] = text_button("", name, "side", run)
        self._buttons[name].hide()
        self._row.addWidget(self._buttons[name])

    def restyle(self) -> None:
        self._row.setContentsMargins(self.look.px(16), self.look.margin(8), self.look.px(16), 0)
        self._task.setMinimumHeight(self.look.target)

    def refresh(self) -> None:
        desk, book = self._desk, self._desk.book
        if book is None or book is self._seen:
            return
        self._seen, texts = book, {kind: in_words(kind, len(places)) for kind, places in desk.matters.items()}
        if book.lacks_key:
            texts = {"needsKey": tr("Choose your lesson, to mark this quiz…")} | texts
        if _needs_compiler(book):
            texts["needsCompiler"] = tr("Add C and C++ (about 100 MB)")
        if count := len(book.left_out) + len(book.dismissed):
            texts["leftOut"] = tr("{count} left out", count=count)
        for name, button in self._buttons.items():
            button.setText(texts.get(name, ""))
            button.setVisible(name in texts)
        waiting = tr("Judging: {count} to go", count=len(book.waiting))
        self._task.setText(waiting if book.waiting else "  ·  ".join(filter(None, _task_words(desk, book))))
