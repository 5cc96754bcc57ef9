"""A class's marks as one value. The desk, the command line, the mark book and the sheets all show this."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.teach.ids import digest
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.page_result import PageResult
from hanoi.core.teach.results import MOST_ROWS, Cell, PuzzleKind, Results
from hanoi.files.class_lists import Person
from hanoi.files.decision_log import Decision
from hanoi.judge.marking.examiner import Exam
from hanoi.judge.marking.finding import Finding
from hanoi.judge.marking.items import Item
from hanoi.judge.marking.rulings import Kind, Rulings
from hanoi.judge.marking.senders import Sender


class Grade(Enum):
    NOT_STARTED = auto()
    WAITING = auto()
    """Its program has not been run yet."""
    UNMARKED = auto()
    """The app can't tell, so it is for the teacher."""
    NOT_DONE = auto()
    PARTLY_DONE = auto()
    DONE = auto()
    EFFORTLESS = auto()


def grade_of(result: PageResult) -> Grade:
    if not (result.is_tried or result.has_other_version):
        return Grade.NOT_STARTED
    if result.is_done:
        return Grade.EFFORTLESS if result.is_effortless else Grade.DONE
    return Grade.UNMARKED if result.is_unmarked else Grade.NOT_DONE


class Mark(NamedTuple):
    """One student's mark on one page."""

    result: PageResult
    judged: Grade
    """What the app made of it."""
    findings: tuple[tuple[Item, Finding], ...] = ()
    """The programs or outputs that count. The first is the one to show."""
    items: tuple[Item, ...] = ()
    """All that came for the page, judged or not."""
    given: Decision | None = None
    """The teacher's own mark."""
    comment: Decision | None = None

    @property
    def out_of(self) -> int:
        return self.result.page.points if self.result.page.is_asked else 0

    @property
    def points(self) -> float | None:
        """None while it is not marked. The teacher's mark keeps its share if the page's worth is changed."""
        if self.given:
            points, out_of = self.given.value
            return tidy(points * self.out_of / (out_of or 1))
        if self.judged in (Grade.WAITING, Grade.UNMARKED):
            return None
        return self.out_of if self.judged in (Grade.DONE, Grade.EFFORTLESS) else 0

    @property
    def grade(self) -> Grade:
        if not self.given:
            return self.judged
        return Grade.DONE if self.points == self.out_of else Grade.PARTLY_DONE if self.points else Grade.NOT_DONE

    @property
    def is_overruled(self) -> bool:
        """Whether the teacher gave full marks for what the app did not pass."""
        return self.grade is Grade.DONE and self.judged in (Grade.NOT_DONE, Grade.UNMARKED) and bool(self.findings)

    @property
    def work(self) -> str:
        """A digest that changes when the student does more, but not when the lesson is corrected."""
        result = self.result
        ways, answers = [replay.ways for replay in result.replays], [answer.text for answer in result.answers]
        return digest(ways, answers, sorted({item.digest for item in self.items}))

    @property
    def has_changed(self) -> bool:
        """Whether the work is another than the teacher marked or commented on."""
        return any(each.work != self.work for each in (self.given, self.comment) if each)


def tidy(points: float) -> float:
    """Whole points are written with no decimal point."""
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


class StudentMarks(NamedTuple):
    person: Person
    keys: tuple[str, ...]
    """What the teacher's decisions are about. A new one goes with the first."""
    senders: tuple[Sender, ...]
    marks: tuple[Mark, ...]
    """One for each page."""
    path: Path | None = None
    """Their latest hand-in, or else their program or output. None if nothing has come."""
    handed_in: int = 0
    """In milliseconds since 1970, or 0 if that is not known."""
    is_late: bool = False
    language: str = ""
    is_unplaced: bool = False
    """Whether there is a class list, and the work is not known to be anyone's on it."""
    comment: Decision | None = None
    score: float = 0
    may_have_work: bool = False
    """Whether nothing is known to be theirs, while some work that could be is waiting to be matched."""

    @property
    def has_score(self) -> bool:
        """Not while nothing has come, or while a 0 would only mean that the work is not marked yet."""
        return bool(self.score) or (bool(self.path) and all(mark.points is not None for mark in self.marks))

    def with_marks(self, marks: Sequence[Mark]) -> "StudentMarks":
        return self._replace(marks=tuple(marks), score=tidy(sum(mark.points or 0 for mark in marks)))

    @property
    def work(self) -> str:
        return digest(*(mark.work for mark in self.marks if mark.judged is not Grade.NOT_STARTED))

    @property
    def has_changed(self) -> bool:
        return bool(self.comment and self.comment.work != self.work)


class MarkBook(NamedTuple):
    lesson: Lesson
    """The version that the work is marked against. Programs and outputs may have a page of their own in it."""
    rulings: Rulings
    students: tuple[StudentMarks, ...] = ()
    left_out: tuple[tuple[Path, Phrase], ...] = ()
    dismissed: tuple[Sender, ...] = ()
    """Work that the teacher has said is nobody's."""
    waiting: tuple[Exam, ...] = ()
    has_class_list: bool = False
    loose_page: int | None = None
    """The page that programs and outputs are marked on."""
    lacks_key: bool = False

    @property
    def asked_pages(self) -> list[int]:
        return [index for index, page in enumerate(self.lesson.pages) if page.is_asked]

    @property
    def out_of(self) -> int:
        return sum(page.points for page in self.lesson.pages if page.is_asked)

    def group_comment(self, mistake: str, index: int) -> str:
        said = self.rulings.find(Kind.GROUP_COMMENT, [mistake], index)
        return str(said.value) if said else ""


def class_bests(book: MarkBook) -> Results:
    """The best count for each plain tower that someone solved with no hint."""
    bests: dict[Cell, int] = {}
    for index in book.asked_pages:
        puzzle = book.lesson.pages[index].board.timeline.puzzle
        scores = (score for student in book.students for score in student.marks[index].result.scores)
        counts = [score.moves for score in scores if not score.hints]
        if counts and puzzle.is_standard and 1 <= puzzle.sizes <= MOST_ROWS:
            cell = Cell(PuzzleKind.of(puzzle), "best", puzzle.sizes)
            bests[cell] = min(*counts, bests.get(cell, counts[0]))
    return bests
