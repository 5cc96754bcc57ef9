"""Marks a class's workbooks against one version of their assignment."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import read_way
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.teach.answers import counted
from hanoi.core.teach.grading import Score
from hanoi.core.teach.lesson import Lesson, wording
from hanoi.core.teach.page_result import PageResult, Replay, Way
from hanoi.core.teach.student import Student
from hanoi.core.teach.versions import Outline, is_same_assignment, outline_of
from hanoi.core.teach.workbook import PlainAttempt, Workbook, carried, merged


class WorkbookFile(NamedTuple):
    path: Path
    lesson: Lesson
    workbook: Workbook


class HandIn(NamedTuple):
    """All the files of one student, merged and marked."""

    files: tuple[WorkbookFile, ...]
    student: Student
    pages: tuple[PageResult, ...]

    @property
    def path(self) -> Path:
        return max(self.files, key=lambda file: (file.workbook.student.handed_in, file.path)).path


class Replayer:
    """Plays attempts at one puzzle. A class makes the same few moves again and again, so each is judged once."""

    def __init__(self, puzzle: Puzzle, minimum: int) -> None:
        self._puzzle, self._minimum = puzzle, minimum
        self._positions = [puzzle.start]
        self._numbers = {puzzle.start: 0}
        self._solved = [puzzle.solved_by(puzzle.start)]
        self._onward: list[dict[Way, int]] = [{}]

    def _first_time(self, at: int, way: Way, number: int) -> int:
        if refusal := self._puzzle.rules.refusal(self._positions[at], *way):
            raise Problem(
                "{name}: {summary}", name=Phrase("move {number:,} is not legal", number=number), summary=refusal
            )
        position = self._puzzle.rules.after(self._positions[at], *way)
        if position not in self._numbers:
            self._numbers[position] = len(self._positions)
            self._positions.append(position)
            self._solved.append(self._puzzle.solved_by(position))
            self._onward.append({})
        self._onward[at][way] = self._numbers[position]
        return self._numbers[position]

    def replay(self, ways: Sequence[Way], hints: int) -> Replay:
        at, made = 0, 0
        for way in ways:
            if self._solved[at]:
                break
            made += 1
            onward = self._onward[at].get(way)
            at = self._first_time(at, way, made) if onward is None else onward
        return Replay(tuple(ways[:made]), Score(made, self._minimum, hints) if self._solved[at] else None)


@lru_cache(maxsize=4096)
def _way(word: str, pegs: int) -> Way:
    return read_way(word.rstrip("?!"), pegs)


def _without_extras(lesson: Lesson) -> Lesson:
    return lesson._replace(pages=tuple(page for page in lesson.pages if not page.extra))


class Marker:
    def __init__(self, lesson: Lesson) -> None:
        """`lesson` must be a copy for students, in which each task starts from its puzzle's own start."""
        self.lesson = _without_extras(lesson)
        self.outline = outline_of(self.lesson)
        tasks = {index: page.board.timeline for index, page in enumerate(self.lesson.pages) if page.kind.is_by_hand}
        self._replayers = {index: Replayer(task.puzzle, task.solution.length) for index, task in tasks.items()}

    def _replay(self, index: int, attempt: PlainAttempt) -> Replay | None:
        """Replay an attempt at a task. None if it has no move of the student's own, or is at another puzzle."""
        by_hand, pegs = attempt.moves.partition("@")[0].split(), self.lesson.pages[index].board.timeline.puzzle.pegs
        if not by_hand or any(key != "parked" for key, _ in attempt.setup):
            return None
        # A move that a hint showed is a hint, whatever the count says.
        hints = max(attempt.hints, 1) if "?" in attempt.moves else attempt.hints
        try:
            return self._replayers[index].replay([_way(word, pegs) for word in by_hand], hints)
        except Problem as cause:
            place = Phrase("The progress on page {number}", number=index + 1)
            raise Problem("{name}: {summary}", name=place, summary=cause) from None

    def results(self, workbook: Workbook) -> tuple[PageResult, ...]:
        """The student's result on each page. Raises a Problem if a move is not legal."""
        book, results = carried(workbook, self.outline), []
        changed = {asked.id for asked, work in book.set_aside.items() if work.is_tried}
        for index, (page, work) in enumerate(zip(self.lesson.pages, book.pages, strict=True)):
            replays = (self._replay(index, attempt) for attempt in work.attempts) if page.kind.is_by_hand else ()
            answers, program = counted(work.answers), work.program if page.program else None
            made = tuple(filter(None, replays))
            results.append(PageResult(page, made, answers, work.hints, work.seconds, program, page.id in changed))
        return tuple(results)

    def hand_in(self, files: Sequence[WorkbookFile]) -> HandIn:
        """Merge all the files of one student into one marked hand-in."""
        book = reduce(merged, (carried(file.workbook, self.outline) for file in files))
        return HandIn(tuple(files), book.student, self.results(book))


class MarkedHandIns(NamedTuple):
    marker: Marker | None = None
    """It has the version that the work is marked against. None if there are no hand-ins."""
    hand_ins: tuple[HandIn, ...] = ()
    left_out: tuple[tuple[Path, Phrase], ...] = ()


def _by_student(files: Sequence[WorkbookFile]) -> list[list[WorkbookFile]]:
    """Group the files by student: two belong together if they share an alias, even by way of a third file."""
    groups: dict[tuple[str, str], list[WorkbookFile]] = {}
    for file in files:
        known = {id(groups[alias]): groups[alias] for alias in file.workbook.student.aliases if alias in groups}
        group = [*(each for others in known.values() for each in others), file]
        groups.update((alias, group) for each in group for alias in each.workbook.student.aliases)
    return list({id(group): group for group in groups.values()}.values())


def _version(file: WorkbookFile) -> Outline:
    outline = file.workbook.outline
    return outline._replace(pages=tuple(page for page in outline.pages if not page.is_extra))


def _family(anchor: Outline, versions: Sequence[Outline]) -> set[Outline]:
    """The versions that are the same assignment as `anchor`, even if they are alike only by way of others."""
    family, others = [anchor], set(versions) - {anchor}
    for member in family:
        alike = [version for version in others if is_same_assignment(version, member)]
        family += alike
        others.difference_update(alike)
    return set(family)


def _made(file: WorkbookFile) -> int:
    return file.lesson.assignment.made if file.lesson.assignment else 0


def _of_one_kind(files: list[WorkbookFile]) -> list[WorkbookFile]:
    """The work on a lesson's quiz or on its practice copy, never both: practice has hints and second tries.

    It is the kind that was given out last, unless fewer than half as many students have answered that.
    """
    is_quiz = bool(files) and max(files, key=_made).lesson.is_quiz
    latest, other = ([file for file in files if file.lesson.is_quiz is kind] for kind in (is_quiz, not is_quiz))
    return other if other and 2 * len(_by_student(latest)) < len(_by_student(other)) else latest


def _most_answered(versions: dict[Outline, list[WorkbookFile]]) -> Lesson:
    """The newest version of the assignment that most students answer."""

    def rank(files: list[WorkbookFile]) -> tuple[int, int]:
        return len(_by_student(files)), max(file.workbook.student.handed_in for file in files)

    def files_of(family: frozenset[Outline]) -> list[WorkbookFile]:
        return [file for version, files in versions.items() if version in family for file in files]

    families, left = list[frozenset[Outline]](), list(versions)
    while left:
        families.append(frozenset(_family(left[0], left)))
        left = [version for version in left if version not in families[-1]]
    family = max(families, key=lambda family: rank(files_of(family)))
    newest = [(max(files, key=_made), files) for version, files in versions.items() if version in family]
    return max(newest, key=lambda entry: (_made(entry[0]), rank(entry[1])))[0].lesson


def mark_hand_ins(files: Sequence[WorkbookFile], key: Lesson | None) -> Slices[MarkedHandIns]:
    """Mark a class's files. `key` is the teacher's own lesson made into a copy for students, if it is to hand."""
    versions: dict[Outline, list[WorkbookFile]] = {}
    for file in files:
        versions.setdefault(_version(file), []).append(file)
        yield None
    if not versions:
        return MarkedHandIns()
    family = _family(outline_of(_without_extras(key or _most_answered(versions))), list(versions))
    answers = [file for version, each in versions.items() if version in family for file in each]
    own_kind = {file.path for file in _of_one_kind(answers)}
    of_kind = {version: [file for file in each if file.path in own_kind] for version, each in versions.items()}
    marker = Marker(key or _most_answered({version: each for version, each in of_kind.items() if each}))
    sound, left_out, alone = list[WorkbookFile](), list[tuple[Path, Phrase]](), dict[Path, HandIn]()
    for file in files:
        try:
            if _version(file) not in family:
                title = wording(file.lesson.title, file.workbook.student.language or "en")
                raise Problem("It answers another assignment, “{title}”", title=excerpt(title, 40))
            if file.path not in own_kind and file.lesson.is_quiz:
                raise Problem("It answers the quiz, and these marks are for the practice copy")
            if file.path not in own_kind:
                raise Problem("It answers the practice copy, and these marks are for the quiz")
            alone[file.path] = marker.hand_in([file])
            sound.append(file)
        except Problem as problem:
            left_out.append((file.path, problem.as_phrase()))
        yield None
    hand_ins = []
    for own in _by_student(sound):
        hand_ins.append(marker.hand_in(own) if len(own) > 1 else alone[own[0].path])
        yield None
    return MarkedHandIns(marker if hand_ins else None, tuple(hand_ins), tuple(left_out))
