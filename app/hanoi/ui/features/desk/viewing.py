"""What the teacher is looking at: which cell, whether names are hidden, and the example before the class."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.ids import digest
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.judge.marking.mark_book import Mark, StudentMarks
from hanoi.judge.marking.mistakes import CommonMistake
from hanoi.text.language import tr
from hanoi.ui.features.desk.anonymous import Disguise
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.exhibit import Exhibit


class Example(NamedTuple):
    mistake: CommonMistake
    student: StudentMarks
    is_explained: bool = False


class Viewing(QObject):
    changed = Signal()
    leaving = Signal()
    """Another cell is about to be chosen, so what is being typed must be kept."""

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.exhibit = Exhibit(BoardSnapshot(Timeline.of(Puzzle.of_towers(3))), desk.jobs, self)
        self.hides_names, self._name_counts = False, Counter[str]()
        self.rows: list[StudentMarks] = []
        self.columns: list[int | None] = [None]
        """The whole work, and then the index of each page that asks something."""
        self.cell: tuple[int, int] | None = None
        """The row and the column. With none, the class's mistakes are shown."""
        self.example: Example | None = None
        desk.changed.connect(self._follow_book)

    @property
    def student(self) -> StudentMarks | None:
        return self.rows[self.cell[0]] if self.cell else None

    @property
    def page(self) -> int | None:
        return self.columns[self.cell[1]] if self.cell else None

    @property
    def shown(self) -> tuple[StudentMarks, Mark] | None:
        """The work that is on the board."""
        if self.example:
            return self.example.student, self.example.student.marks[self.example.mistake.page]
        return (self.student, self.student.marks[self.page]) if self.student and self.page is not None else None

    @property
    def is_anonymous(self) -> bool:
        return self.hides_names or self.example is not None

    def name_of(self, row: int) -> str:
        if self.hides_names:
            return tr("Student {number}", number=row + 1)
        name, number, _ = self.rows[row].person
        return f"{name} {number}" if number and self._name_counts[name] > 1 else name

    def disguise(self, student: StudentMarks) -> Disguise:
        return Disguise(student, self.rows)

    def _follow_book(self) -> None:
        """The chosen cell stays with its student, wherever their row goes."""
        book, before, page = self._desk.book, self.student, self.page
        if book:
            self.rows, self.columns = list(book.students), [None, *book.asked_pages]
        self._name_counts = Counter(student.person.name for student in self.rows)
        if self.hides_names:
            # The order of the list would give the names away.
            self.rows.sort(key=lambda student: digest(student.keys[0]))
        keys = set(before.keys if before else ())
        row = next((at for at, each in enumerate(self.rows) if keys.intersection(each.keys)), None)
        self.cell = None if row is None else (row, self.columns.index(page) if page in self.columns else 0)
        self._announce()

    def _announce(self) -> None:
        if shown := self.shown:
            self.exhibit.show(shown[1], self.example.mistake.played if self.example else None)
        self.changed.emit()

    def hide_names(self, hides: bool) -> None:
        self.leaving.emit()
        self.hides_names = hides
        self._follow_book()

    def choose(self, cell: tuple[int, int] | None) -> None:
        self.leaving.emit()
        self.cell = cell
        self._announce()

    def move(self, down: int, across: int) -> None:
        last_row, last_column = len(self.rows) - 1, len(self.columns) - 1
        if self.cell:
            self.choose((min(max(self.cell[0] + down, 0), last_row), min(max(self.cell[1] + across, 0), last_column)))
        elif self.rows:
            self.choose((0, min(1, last_column)))

    def go_to_next(self, kind: str) -> None:
        """To the next cell with one of the `matters.KINDS`, and round from the top."""
        rows = {student.keys[0]: row for row, student in enumerate(self.rows)}
        places = self._desk.matters.get(kind, ())
        cells = sorted((rows[key], self.columns.index(index)) for key, index in places if index in self.columns)
        if cells:
            self.choose(next((cell for cell in cells if self.cell is None or cell > self.cell), cells[0]))

    def show_example(self, example: Example | None) -> None:
        self.leaving.emit()
        self.example = example
        self._announce()
