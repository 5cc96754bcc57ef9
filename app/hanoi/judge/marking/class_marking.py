"""From a class's files, the task and the teacher's decisions to a mark book."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import NO_TASK, BoardSnapshot, Lesson, Page
from hanoi.core.teach.marking import HandIn, Marker
from hanoi.core.teach.page_kinds import COUNT
from hanoi.core.teach.page_result import PageResult
from hanoi.core.teach.program import STUB, Program
from hanoi.core.teach.verdict import Verdict
from hanoi.files.class_lists import Person
from hanoi.files.decision_log import Decision
from hanoi.files.folders import natural
from hanoi.judge.marking.arrivals import without_ending
from hanoi.judge.marking.examiner import Exam, Examiner, deciding
from hanoi.judge.marking.finding import Finding, flagged
from hanoi.judge.marking.inbox import Inbox
from hanoi.judge.marking.items import Item, handed_in_code
from hanoi.judge.marking.mark_book import Grade, Mark, MarkBook, StudentMarks, grade_of
from hanoi.judge.marking.names import Register
from hanoi.judge.marking.rulings import LOOSE_PAGE, NOBODY, ON_LIST, SEVERAL, Kind, Rulings, key_on_list, owners
from hanoi.judge.marking.senders import Placed, Sender, place, said_of
from hanoi.judge.running.task import ProgramTask, task_on_page

_CHINESE = re.compile(r"[\u4e00-\u9fff]")


class Terms(NamedTuple):
    """What the class is marked against."""

    key: Lesson | None = None
    task: ProgramTask = ProgramTask()
    """For programs and outputs, unless the lesson has a program page."""
    register: Register = Register(())
    due: int = 0
    own_files: tuple[Path, ...] = ()


class _Pages(NamedTuple):
    lesson: Lesson
    loose: int | None = None
    """The page for programs and outputs."""


def _page_for(task: ProgramTask) -> Page:
    kind = COUNT if task.counts else NO_TASK
    return Page(BoardSnapshot(Timeline.of(task.puzzle)), kind=kind, program=STUB, id=LOOSE_PAGE)


def _pages(marker: Marker | None, terms: Terms, has_loose_work: bool) -> _Pages:
    lesson = marker.lesson if marker else terms.key or Lesson("", ())
    first = next((index for index, page in enumerate(lesson.pages) if page.program), None)
    if not has_loose_work and lesson.pages:
        return _Pages(lesson, first)
    if marker is None:
        # Nobody was given the other pages.
        page = _page_for(terms.task) if first is None else lesson.pages[first]
        return _Pages(lesson._replace(pages=(page._replace(question="", answer="", choices=(), accept=()),)), 0)
    if first is None:
        return _Pages(lesson._replace(pages=(*lesson.pages, _page_for(terms.task))), len(lesson.pages))
    return _Pages(lesson, first)


def page_verdict(item: Item, finding: Finding) -> Verdict:
    """The student has not seen that a loose program works at one size only, or that the class took another size."""
    verdict = finding.on_a_page or finding.verdict
    return Verdict.UNREADABLE if item.name and (verdict is Verdict.ONE_SIZE or finding.flag) else verdict


def _with_findings(result: PageResult, items: Sequence[Item], judged: Sequence[tuple[Item, Finding]]) -> Mark:
    """If one of a student's programs works and another does not, the app can't tell which was meant."""
    order = [Verdict.OPTIMAL, *(each for each in Verdict if each is not Verdict.UNREADABLE), Verdict.UNREADABLE]
    counted = sorted(judged, key=lambda each: order.index(page_verdict(*each)))
    verdicts = {page_verdict(*each) for each in counted} - {Verdict.UNREADABLE}
    item, finding = counted[0]
    verdict = Verdict.UNREADABLE if len({each.passes for each in verdicts}) > 1 else page_verdict(item, finding)
    before = result.program or Program("")
    program = before._replace(source=item.text, verdict=verdict, line=finding.source_line or 0)
    result = result._replace(program=program._replace(passed=before.passed or verdict.passes))
    return Mark(result, grade_of(result), tuple(counted), tuple(items))


def _language(hand_in: HandIn | None, items: Sequence[Item]) -> str:
    if hand_in:
        answers = (answer.language for page in hand_in.pages for answer in page.answers)
        return hand_in.student.language or next(answers, "")
    return "zh" if any(_CHINESE.search(item.text) for item in items) else ""


class _Book:
    """A mark book while it is being put together."""

    def __init__(
        self, examiner: Examiner, marker: Marker | None, pages: _Pages, terms: Terms, rulings: Rulings
    ) -> None:
        self._examiner, self._marker, self._terms, self._rulings = examiner, marker, terms, rulings
        self._loose = pages.loose
        self.pages = [
            page._replace(accept=(*page.accept, *(each.value for each in rulings.accepted(at))))
            for at, page in enumerate(pages.lesson.pages)
        ]
        self._tasks = {
            at: terms.task if page.id == LOOSE_PAGE else task_on_page(page)
            for at, page in enumerate(self.pages)
            if page.program
        }
        self.waiting: list[Exam] = []

    def _finding(self, item: Item, index: int) -> Finding | None:
        task = self._tasks[index].with_answers(item.typed) if item.typed else self._tasks[index]
        if (finding := self._examiner.finding(item, task)) is None:
            self.waiting.append((item, task))
        return finding

    def _program_mark(self, result: PageResult, index: int, path: Path | None, loose: Sequence[Item]) -> Mark:
        """What a hand-in says of its own program is not trusted."""
        program, items = result.program, list(loose)
        if program and path:
            items.insert(0, handed_in_code(path, program, program.source))
            earlier = self._finding(handed_in_code(path, program, program.worked), index) if program.worked else None
            passed = bool(earlier and (earlier.on_a_page or earlier.verdict).passes)
            result = result._replace(program=program._replace(verdict=None, line=0, worked="", passed=passed))
            # A screenshot beside a hand-in is no second program.
            items = [item for item in items if not item.lack]
        judged = [(item, finding) for item in items if (finding := self._finding(item, index))]
        if len(judged) < len(items):
            return Mark(result, Grade.WAITING, items=tuple(items))
        return _with_findings(result, items, deciding(judged)) if items else Mark(result, grade_of(result))

    def _hand_in(self, senders: Sequence[Sender]) -> HandIn | None:
        own = [sender.hand_in for sender in senders if sender.hand_in]
        if len(own) > 1 and self._marker:
            return self._marker.hand_in([file for each in own for file in each.files])
        return own[0] if own else None

    def student(self, person: Person, senders: Sequence[Sender], is_unplaced: bool = False) -> StudentMarks:
        hand_in, items = self._hand_in(senders), [item for sender in senders for item in sender.items]
        keys, path = tuple(key for sender in senders for key in sender.keys), hand_in.path if hand_in else None
        if self._terms.register.people and not is_unplaced:
            keys += (key_on_list(person),)
        marks, is_decided = list[Mark](), not self._rulings.decided.isdisjoint(keys)
        for index, page in enumerate(self.pages):
            result = (
                hand_in.pages[index]._replace(page=page) if hand_in and index < len(hand_in.pages) else PageResult(page)
            )
            if page.program:
                mark = self._program_mark(result, index, path, items if index == self._loose else ())
            elif items and not hand_in and all(item.lack for item in items):
                mark = Mark(result, Grade.UNMARKED if page.is_asked else Grade.NOT_STARTED, items=tuple(items))
            else:
                mark = Mark(result, grade_of(result))
            if is_decided:
                given, comment = (self._rulings.find(kind, keys, index) for kind in (Kind.MARK, Kind.COMMENT))
                mark = mark._replace(given=given, comment=comment)
            marks.append(mark)
        shown = (item.path for mark in marks for item, _ in mark.findings)
        handed_in = hand_in.student.handed_in if hand_in else 0
        is_late = any(each.is_late for sender in senders for each in sender.arrivals)
        return StudentMarks(
            person,
            keys,
            tuple(senders),
            (),
            path or next(chain(shown, (item.path for item in items)), None),
            handed_in,
            is_late or 0 < self._terms.due < handed_in,
            _language(hand_in, items),
            is_unplaced,
            self._rulings.find(Kind.COMMENT, keys, None),
        ).with_marks(marks)


def _with_flags(students: list[StudentMarks], index: int) -> list[StudentMarks]:
    """Where no size was set, work that solves another size than most is left to the teacher."""
    marks = [student.marks[index] for student in students]
    findings = iter(flagged([finding for mark in marks for _, finding in mark.findings]))
    for at, mark in enumerate(marks):
        judged = [(item, next(findings)) for item, _ in mark.findings]
        if any(finding.flag for _, finding in judged):
            again = _with_findings(mark.result, mark.items, judged)._replace(given=mark.given, comment=mark.comment)
            own = students[at].marks
            students[at] = students[at].with_marks((*own[:index], again, *own[index + 1 :]))
    return students


class _Row(NamedTuple):
    person: Person
    senders: list[Sender]
    is_unplaced: bool = False


def _rows(placed: Placed, has_class_list: bool) -> list[_Row]:
    rows = [_Row(person, own) for person, own in placed.by_person.items()]
    if not has_class_list:
        rows.sort(key=lambda row: (natural(row.person.name), row.senders[0].path))
    return rows + [_Row(sender.person, [sender], is_unplaced=True) for sender in placed.unplaced]


def _no_longer_listed(rows: Sequence[_Row], rulings: Rulings) -> list[_Row]:
    """Someone who was given a mark or a comment keeps a row, even if the class list has lost their name."""
    listed = {key_on_list(row.person) for row in rows}
    return [_Row(Person(key.removeprefix(ON_LIST)), []) for key in rulings.marked_on_list() if key not in listed]


def _misnamed_hand_ins(rows: Sequence[_Row], register: Register) -> Iterator[tuple[Path, Phrase]]:
    """A copy of a classmate's hand-in still counts as the classmate's."""
    for row in rows:
        for file in (file for sender in row.senders if sender.hand_in for file in sender.hand_in.files):
            named = register.sure([without_ending(file.path.name)])
            if len(named) == 1 and row.person not in named and not row.is_unplaced:
                names = {"named": min(named).name, "name": row.person.name}
                yield file.path, Phrase("It is named after {named}, but the work in it is that of {name}", **names)


def _why_no_work(item: Item, examiner: Examiner, task: ProgramTask) -> Phrase | None:
    """None for a program, and for a text with moves in it."""
    finding = None if item.program else examiner.finding(item, task)
    return finding.outcome or finding.message if finding and finding.verdict is Verdict.UNREADABLE else None


def mark_book(inbox: Inbox, examiner: Examiner, terms: Terms, decisions: Sequence[Decision]) -> Slices[MarkBook]:
    """Programs that have not been run yet are left waiting."""
    said, has_class_list = owners(decisions), bool(terms.register.people)
    split = {key for key, value in said.items() if value == SEVERAL}
    said = {key: value for key, value in said.items() if key not in split}
    senders, marker, left_out = yield from inbox.received(terms.key, terms.register, split, terms.own_files)
    dismissed = [sender for sender in senders if said_of(sender, said) == NOBODY]
    senders = [sender for sender in senders if said_of(sender, said) != NOBODY]
    items = [item for sender in senders for item in sender.items]
    rows, has_loose_work = _rows((yield from place(senders, terms.register, said)), has_class_list), bool(items)
    if marker:
        # Beside hand-ins, a photo or a note that is not known to be anyone's makes neither a student nor a page.
        yield from examiner.judge((item, terms.task) for item in items if item.output)
        causes = {id(item): cause for item in items if (cause := _why_no_work(item, examiner, terms.task))}
        strays = {
            each.keys: (each.path, causes[id(each.items[0])])
            for row in rows
            if row.is_unplaced or (not has_class_list and len(row.senders) == 1)
            for each in row.senders
            if not (each.hand_in or each.code or said_of(each, said)) and all(id(item) in causes for item in each.items)
        }
        rows = [row for row in rows if not (row.senders and row.senders[0].keys in strays)]
        left_out, has_loose_work = [*left_out, *strays.values()], len(causes) < len(items)
    pages = _pages(marker, terms, has_loose_work)
    rulings = Rulings(decisions, pages.lesson.pages, pages.loose)
    rows += _no_longer_listed(rows, rulings) if has_class_list else []
    left_out = [*left_out, *_misnamed_hand_ins(rows, terms.register)]
    in_doubt = {person for row in rows if row.is_unplaced for person in row.senders[0].could_be}
    book, students = _Book(examiner, marker, pages, terms, rulings), []
    for row in rows:
        students.append(book.student(*row)._replace(may_have_work=row.person in in_doubt and not row.senders))
        yield None
    return MarkBook(
        pages.lesson._replace(pages=tuple(book.pages)),
        rulings,
        tuple(students if pages.loose is None else _with_flags(students, pages.loose)),
        tuple(sorted(left_out, key=lambda each: each[0])),
        tuple(dismissed),
        tuple(book.waiting),
        has_class_list,
        pages.loose,
        pages.lesson.is_quiz and any(page.question for page in pages.lesson.pages),
    )


def whole_mark_book(inbox: Inbox, examiner: Examiner, terms: Terms, decisions: Sequence[Decision]) -> Slices[MarkBook]:
    book = yield from mark_book(inbox, examiner, terms, decisions)
    if book.waiting:
        yield from examiner.judge(book.waiting)
        book = yield from mark_book(inbox, examiner, terms, decisions)
    return book
