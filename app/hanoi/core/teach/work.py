"""Everything that a class makes, as one value. Saving and recovery read this and nothing else."""

from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.teach.lesson import BoardSnapshot, Lesson
from hanoi.core.teach.page_kinds import ARRANGE
from hanoi.core.teach.progress import Attempt, Progress
from hanoi.core.teach.results import Results

if TYPE_CHECKING:
    from hanoi.core.teach.workbook import Workbook


class Work(NamedTuple):
    board: BoardSnapshot
    lesson: Lesson | None = None
    page: int = 0
    results: Results = MappingProxyType({})
    progress: tuple[Progress, ...] = ()
    """The progress on each page. It may stop short where the last pages have none."""
    workbook: "Workbook | None" = None
    """A student's workbook. Their board and progress are then derived from it, and a file holds only this."""

    @property
    def page_count(self) -> int:
        return len(self.lesson.pages) if self.lesson else 1

    def progress_on(self, page: int) -> Progress:
        return self.progress[page] if page < len(self.progress) else Progress()

    @property
    def is_assignment(self) -> bool:
        return self.lesson is not None and self.lesson.assignment is not None

    def attempts_on(self, page: int) -> list[Attempt]:
        """The class's own attempts on a page, oldest first. Moves that the teacher wrote into the page don't count."""
        progress = self.progress_on(page)
        current = Attempt(self.board.timeline, self.board.step) if page == self.page else progress.current
        given = self.lesson.pages[page].board.timeline.last if self.lesson else None
        return [
            attempt
            for attempt in (*progress.earlier, current)
            if attempt and attempt.timeline.last is not given and attempt.timeline.is_attempt
        ]


class Unsaved(NamedTuple):
    """Which parts of the work differ from the saved copy. Only watching, or letting time pass, is no change."""

    lesson: bool
    results: bool
    play: bool
    """Whether there are new moves, answers, ink or code, or hints in a lesson."""

    @property
    def is_written(self) -> bool:
        """Whether a teacher typed some of it in."""
        return self.lesson or self.results


def _play(work: Work) -> set[object]:
    made: set[object] = set()
    for page in range(work.page_count):
        progress = work.progress_on(page)
        made.update((page, attempt.timeline.last) for attempt in work.attempts_on(page))
        if progress.answers or (progress.hints and work.lesson):
            made.add((page, progress.answers, progress.hints))
        if progress.ink:
            made.add((page, progress.ink))
        if progress.program and (work.is_assignment or not progress.program.is_on_disk):
            made.add((page, progress.program._replace(is_on_disk=False)))
    return made


def unsaved(work: Work, saved: Work) -> Unsaved:
    return Unsaved(
        work.lesson not in (None, saved.lesson), work.results != saved.results, not _play(work) <= _play(saved)
    )


def is_throwaway(work: Work) -> bool:
    """Whether what was played holds nothing drawn or typed as code: only moves, taps and answers."""
    for index in range(work.page_count):
        progress, page = work.progress_on(index), work.lesson.pages[index] if work.lesson else None
        is_given = not progress.program or (page and (page.kind is ARRANGE or progress.program.source == page.program))
        if progress.ink or not is_given:
            return False
    return True


class OpenedFile(NamedTuple):
    """Work, and the file that it came from if there is one."""

    work: Work
    path: Path | None = None
    fingerprint: bytes | None = None
    """A hash of the bytes that were read, to tell later whether someone else has changed the file."""
    warning: Phrase | None = None
