"""The cells that still need the teacher, or that the teacher wants to know of."""

from collections.abc import Iterator

from hanoi.core.slices import Slices
from hanoi.judge.marking.mark_book import Grade, MarkBook, StudentMarks
from hanoi.text.language import tr

Place = tuple[str, int | None]
"""A student's first key, and the index of a page or None for the whole work."""
Matters = dict[str, list[Place]]
KINDS = ("unplaced", "unmarked", "changed", "missing", "late")


def _of_student(student: StudentMarks) -> Iterator[tuple[str, int | None]]:
    has_changed = student.has_changed and not any(mark.has_changed for mark in student.marks)
    whole = student.is_unplaced, False, has_changed, student.path is None, student.is_late
    yield from ((kind, None) for kind, is_so in zip(KINDS, whole, strict=True) if is_so)
    for index, mark in enumerate(student.marks):
        if mark.grade is Grade.UNMARKED:
            yield "unmarked", index
        if mark.has_changed:
            yield "changed", index


def matters_in(book: MarkBook) -> Slices[Matters]:
    matters = Matters()
    for student in book.students:
        for kind, index in _of_student(student):
            matters.setdefault(kind, []).append((student.keys[0], index))
        yield None
    return matters


def in_words(kind: str, count: int) -> str:
    return {
        "unplaced": tr("{count} unmatched", count=count),
        "unmarked": tr("{count} to mark", count=count),
        "changed": tr("{count} changed", count=count),
        "missing": tr("{count} missing", count=count),
        "late": tr("{count} late", count=count),
    }[kind]
