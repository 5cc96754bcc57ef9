"""All that one student has done on one assignment, as plain data that only grows.

Each time that a window takes up the work is a *sitting*. A sitting changes only its own visits, so two copies never
disagree, and `merged` gives the same result in any order and any number of times.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.results import Cell
from hanoi.core.teach.student import Student, joined
from hanoi.core.teach.versions import Asked, Outline, keeps_answers, keeps_play, places_in


class PlainAttempt(NamedTuple):
    """An attempt as the text that a file holds. A report on a class would be too slow with timelines."""

    moves: str
    hints: int = 0
    step: str = "0"
    setup: tuple[tuple[str, str], ...] = ()
    """The file's other keys, for an attempt that did not begin from the page's own puzzle."""


class Visit(NamedTuple):
    """What was done on one page in one sitting."""

    sitting: str
    """The sitting's id. It is empty for a file of format 2, where a visit holds all the work up to then."""
    at: int
    """When it last changed. The newer of two copies of a visit takes the place of the older."""
    hints: int = 0
    seconds: int = 0
    earlier: tuple[PlainAttempt, ...] = ()
    current: PlainAttempt | None = None
    """The attempt that was left on the board, or None if the board was at the start."""
    moved_at: int = 0
    """When the board last changed, or 0 if it was not touched."""
    program: Program | None = None
    """The student's program, whose `runs` counts only those of this sitting."""
    coded_at: int = 0


class PageWork(NamedTuple):
    visits: frozenset[Visit] = frozenset()
    given: frozenset[Answer] = frozenset()

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(sorted(self.given, key=lambda answer: (answer.at, answer)))

    @property
    def hints(self) -> int:
        return _total((visit, visit.hints) for visit in self.visits)

    @property
    def seconds(self) -> int:
        return _total((visit, visit.seconds) for visit in self.visits)

    @property
    def is_tried(self) -> bool:
        return bool(self.given or any(v.earlier or v.current or v.hints or v.program for v in self.visits))

    def _by_board(self) -> list[Visit]:
        played = (visit for visit in self.visits if visit.moved_at)
        return sorted(played, key=lambda v: (v.moved_at, len(v.earlier), v.current or (), v.earlier))

    @property
    def current(self) -> PlainAttempt | None:
        return visits[-1].current if (visits := self._by_board()) else None

    @property
    def attempts(self) -> list[PlainAttempt]:
        """The attempts, oldest first and the current one last. One that was carried on later appears only in full."""
        visits = self._by_board()
        made = {each: None for visit in visits for each in (*visit.earlier, visit.current) if each}
        in_order = sorted(made, key=lambda each: (each.setup, each.hints, each.moves, each.step))
        for shorter, longer in pairwise(in_order):
            is_alike = (shorter.setup, shorter.hints) == (longer.setup, longer.hints)
            if is_alike and f"{longer.moves} ".startswith(f"{shorter.moves} "):
                del made[shorter]
        current = visits[-1].current if visits else None
        return [each for each in made if each != current] + ([current] if current else [])

    @property
    def program(self) -> Program | None:
        """The code that was edited last, with the runs of all sittings."""
        coded = sorted(((v.coded_at, v.program, v.sitting, v) for v in self.visits if v.program), key=lambda x: x[:3])
        programs = [program for _, program, _, _ in reversed(coded)]
        if not programs:
            return None
        return programs[0]._replace(
            runs=_total((visit, program.runs) for _, program, _, visit in coded),
            passed=any(program.passed for program in programs),
            worked=next((program.worked for program in programs if program.worked), ""),
            earlier=tuple(dict.fromkeys(program.source for program in programs)),
        )

    def with_work(self, other: "PageWork") -> "PageWork":
        newest: dict[object, Visit] = {}
        for visit in self.visits | other.visits:
            known = newest.setdefault(visit.sitting or visit, visit)
            if known is not visit and (known.at, repr(known)) < (visit.at, repr(visit)):
                newest[visit.sitting] = visit
        return PageWork(frozenset(newest.values()), self.given | other.given)


def _total(counts: Iterable[tuple[Visit, int]]) -> int:
    old, new = 0, 0
    for visit, count in counts:
        if visit.sitting:
            new += count
        else:
            old = max(old, count)
    return old + new


class Workbook(NamedTuple):
    student: Student
    outline: Outline
    pages: tuple[PageWork, ...]
    """One for each page of the outline."""
    set_aside: Mapping[Asked, PageWork] = MappingProxyType({})
    """Work on pages that this version lacks, and on puzzles and questions that it has changed."""
    results: Mapping[Cell, tuple[int, int]] = MappingProxyType({})
    """What the student typed into the class results: when, and the count. A count of 0 was rubbed out."""

    @staticmethod
    def empty(student: Student, outline: Outline) -> "Workbook":
        return Workbook(student, outline, (PageWork(),) * len(outline.pages))

    def _last_visits(self) -> list[int]:
        return [max((visit.at for visit in page.visits), default=0) for page in self.pages]

    @property
    def open_page(self) -> int:
        times = self._last_visits()
        return times.index(max(times))

    @property
    def last_change(self) -> int:
        return max(self._last_visits())


def merged(one: Workbook, other: Workbook) -> Workbook:
    """Merge two copies of a student's work. Both must be on the same version, which `carried` sees to."""
    assert one.outline == other.outline
    set_aside, results = dict(one.set_aside), dict(one.results)
    for asked, work in other.set_aside.items():
        set_aside[asked] = work.with_work(set_aside.get(asked, PageWork()))
    for cell, entry in other.results.items():
        results[cell] = max(entry, results.get(cell, entry))
    pages = tuple(map(PageWork.with_work, one.pages, other.pages))
    return Workbook(joined(one.student, other.student), one.outline, pages, set_aside, results)


def carried(book: Workbook, outline: Outline) -> Workbook:
    """The same work on another version of the assignment. Only work on a random extra challenge is ever dropped."""
    if book.outline == outline:
        return book
    places = places_in(outline, book.outline.pages, tuple(sorted(book.set_aside)))
    pages, set_aside = [PageWork()] * len(outline.pages), dict[Asked, PageWork]()
    for old, work in (*zip(book.outline.pages, book.pages, strict=True), *book.set_aside.items()):
        left, gone = work, old._replace(key=None)
        if (place := places.get(old)) is not None:
            new = outline.pages[place]
            kept = PageWork(
                work.visits if keeps_play(old, new) else frozenset(),
                work.given if keeps_answers(old, new) else frozenset(),
            )
            pages[place] = pages[place].with_work(kept)
            left, gone = PageWork(work.visits - kept.visits, work.given - kept.given), gone._replace(id=new.id)
        if left != PageWork() and not old.is_extra:
            set_aside[gone] = left.with_work(set_aside.get(gone, PageWork()))
    return Workbook(book.student, outline, tuple(pages), set_aside, book.results)
