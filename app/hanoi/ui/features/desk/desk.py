"""One class's work while it is being marked. It looks again every few seconds: a shared drive tells of no changes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.versions import asked_on
from hanoi.files.class_lists import read_class_list
from hanoi.files.decision_log import FORGET, Decision, add_to_log, find_log, last_value, note_of_files, read_log
from hanoi.files.disk import is_same_file, stamp_of
from hanoi.files.kinds import ClassWork
from hanoi.judge.marking.class_marking import Terms, mark_book
from hanoi.judge.marking.examiner import Examiner
from hanoi.judge.marking.inbox import Inbox, read_key
from hanoi.judge.marking.mark_book import MarkBook, StudentMarks
from hanoi.judge.marking.mistakes import CommonMistake, common_mistakes
from hanoi.judge.marking.names import Register
from hanoi.judge.marking.rulings import Kind, carried_over
from hanoi.judge.output.options import Options
from hanoi.judge.running.task import ProgramTask
from hanoi.state.jobs import Job, Jobs
from hanoi.state.storage.paths import decisions_folder, findings_folder
from hanoi.text.assignments import judging_words
from hanoi.text.language import language
from hanoi.ui.features.desk import settings
from hanoi.ui.features.desk.matters import Matters, matters_in

_LOOK_AGAIN_MS, _WHILE_JUDGING_MS = 2000, 700
NOT_KEPT = Phrase("Your marks and comments can't be kept on this computer. Save the mark book before you leave.")


class Desk(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, work: ClassWork, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs, self.inbox, self._examiner = Jobs(self), Inbox(work.paths), Examiner(findings_folder())
        self.book: MarkBook | None = None
        """None until the work has been read once."""
        self.matters = Matters()
        self.mistakes: list[CommonMistake] = []
        self.problem: Phrase | None = None
        """Why the work or the key can't be read."""
        self._given: ClassWork | None = work
        self._log: Path | None = None
        self._logged, self._unsaved = list[Decision](), list[Decision]()
        self._log_stamp: object = None
        self._key: tuple[object, Lesson | None] = None, None
        self._register = Register(())
        self._is_stale, self._is_listed = True, False
        self._reading: Job | None = None
        self._judging: Job | None = None
        self._grouping: Job | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._read)
        self.jobs.failed.connect(self.failed)
        self._read()

    def close(self) -> None:
        self._timer.stop()
        self.jobs.cancel_all()

    @property
    def is_settled(self) -> bool:
        """Whether the book has all the work judged, and every decision in it."""
        return self.book is not None and not (self.book.waiting or self._is_stale)

    # Decisions

    @property
    def decisions(self) -> list[Decision]:
        return self._logged + self._unsaved

    def keep(self) -> bool:
        """Whether every decision is on the disk."""
        if self._unsaved and self._log:
            note = note_of_files(self.inbox.paths, self.inbox.files)
            added = (
                self._unsaved if note in self._logged and self._unsaved[0].kind != FORGET else [*self._unsaved, note]
            )
            try:
                add_to_log(self._log, added)
            except Problem:
                return False
            self._logged, self._unsaved = self._logged + added, []
        return not self._unsaved

    @property
    def warning(self) -> Phrase | None:
        return NOT_KEPT if self._unsaved and self._log else self.problem

    def decide(self, *decisions: Decision) -> None:
        self._unsaved += decisions
        self.keep()
        self.mark_again()

    def forget_decisions(self) -> None:
        self._logged, self._unsaved = [], []
        self.decide(Decision(FORGET))

    def choose(self, *chosen: Decision) -> None:
        """For the key, the task and the like, which are logged only when they change."""
        self.decide(*self._changes(chosen))

    def _changes(self, chosen: Sequence[Decision]) -> list[Decision]:
        before = self.decisions
        changes = [each for each in chosen if each.value != last_value(before, each.kind)]
        lists = settings.class_list_in(before), settings.class_list_in([*before, *changes])
        return [*changes, *carried_over(before, *lists)]

    def about(self, kind: Kind, student: StudentMarks, index: int | None, value: object) -> Decision:
        """A decision on one page of a student's work, or on all of it."""
        if index is None:
            return Decision(kind, student.keys[0], value, None, student.work)
        mark = student.marks[index]
        return Decision(kind, student.keys[0], value, asked_on(mark.result.page), mark.work)

    # Reading and judging

    def mark_again(self) -> None:
        self._is_stale = True
        self._read(looks=not self._is_listed)

    def judge_again(self) -> None:
        self._examiner.try_again()
        self.mark_again()

    def _read(self, looks: bool = True) -> None:
        self._timer.stop()
        if self._reading:
            self.jobs.cancel(self._reading)
        self._reading = self.jobs.start_quietly(self._marked(looks), self._take)

    def _take_given(self, work: ClassWork) -> list[Decision]:
        chosen = [settings.of_key(work.key)] if work.key else []
        chosen += [settings.of_task(ProgramTask(Options(**work.puzzle)))] if work.puzzle else []
        try:
            chosen += [settings.of_class_list(read_class_list(work.class_list))] if work.class_list else []
        except Problem as problem:
            self.failed.emit(problem)
        return self._changes(chosen)

    def _look(self) -> Slices[None]:
        if (yield from self.inbox.look()):
            self._is_stale = True
        self._log = self._log or (yield from find_log(decisions_folder(), self.inbox.paths, self.inbox.files))
        if (stamp := stamp_of(self._log)) != self._log_stamp:
            # Another window may have added to it.
            before, self._logged, self._log_stamp = self._logged, read_log(self._log), stamp
            self._is_stale |= self._logged != before
        if self._given:
            self._unsaved, self._given = self._unsaved + self._take_given(self._given), None
        self._is_listed = True
        self.keep()

    def _terms(self) -> Slices[Terms]:
        decisions = self.decisions
        path, people = settings.key_in(decisions), settings.class_list_in(decisions)
        if (stamp := (path, path and stamp_of(path))) != self._key[0]:
            self._is_stale, self.problem = True, None
            try:
                self._key = stamp, (yield from read_key(path, judging_words())) if path else None
            except Problem as problem:
                self._key, self.problem = (stamp, None), Phrase("Your key is not in use. {cause}", cause=problem)
        if people != list(self._register.people):
            self._register = Register(people)
        due = last_value(decisions, Kind.DUE) or 0
        return Terms(self._key[1], settings.task_in(decisions), self._register, due, (path,) if path else ())

    def _marked(self, looks: bool) -> Slices[tuple[MarkBook, Matters] | None]:
        """None if nothing has changed."""
        try:
            if looks:
                yield from self._look()
        except Problem as problem:
            self.problem, self._key = problem, (None, None)
            self.changed.emit()
            return None
        terms = yield from self._terms()
        if not (self._is_stale or (self.book and self.book.waiting)):
            return None
        book = yield from mark_book(self.inbox, self._examiner, terms, self.decisions)
        for people in settings.earlier_lists() if last_value(self.decisions, Kind.CLASS_LIST) is None else ():
            if settings.fits(people, book):
                self._unsaved.append(settings.of_class_list(people))
                self.keep()
                return (yield from self._marked(looks=False))
            yield None
        return book, (yield from matters_in(book))

    def _take(self, made: tuple[MarkBook, Matters] | None) -> None:
        if made:
            book, self.matters = made
            self.book, self._is_stale = book, False
            if book.waiting and not self._judging:
                self._judging = self.jobs.start_quietly(self._examiner.judge(book.waiting), self._judged)
            if self._grouping:
                self.jobs.cancel(self._grouping)
            self._grouping = self.jobs.start_quietly(common_mistakes(book, language()), self._take_mistakes)
            self.changed.emit()
        self._timer.start(_WHILE_JUDGING_MS if self._judging else _LOOK_AGAIN_MS)

    def _judged(self, _: None) -> None:
        self._judging = None
        self.mark_again()

    def _take_mistakes(self, mistakes: list[CommonMistake]) -> None:
        self.mistakes, self._grouping = mistakes, None
        self.changed.emit()

    @property
    def is_grouping(self) -> bool:
        return self._grouping is not None

    def is_handed_in(self, path: Path) -> bool:
        senders = (sender for student in (self.book.students if self.book else ()) for sender in student.senders)
        files = (entry.path for sender in senders for arrival in sender.arrivals for entry in arrival.files.values())
        return any(each.name.casefold() == path.name.casefold() and is_same_file(each, path) for each in files)

    def students_with(self, keys: Sequence[str]) -> list[StudentMarks]:
        by_key = {key: student for student in (self.book.students if self.book else ()) for key in student.keys}
        return [by_key[key] for key in keys if key in by_key]
