"""What a class is marked against, as it is kept among the teacher's decisions."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from hanoi.files.class_lists import Person
from hanoi.files.decision_log import Decision, last_value, logs_in
from hanoi.judge.marking.mark_book import MarkBook
from hanoi.judge.marking.names import Register
from hanoi.judge.marking.rulings import Kind
from hanoi.judge.output.options import Options
from hanoi.judge.running.task import ProgramTask
from hanoi.state.storage.paths import decisions_folder


def class_list_in(decisions: Sequence[Decision]) -> list[Person]:
    return [Person(name, number, tuple(codes)) for name, number, codes in last_value(decisions, Kind.CLASS_LIST) or ()]


def key_in(decisions: Sequence[Decision]) -> Path | None:
    return Path(path) if (path := last_value(decisions, Kind.KEY)) else None


def task_in(decisions: Sequence[Decision]) -> ProgramTask:
    kept = last_value(decisions, Kind.TASK) or {}
    return ProgramTask(Options(*map(kept.get, Options._fields)), None, kept.get("input"), kept.get("counts"))


def of_class_list(people: Sequence[Person]) -> Decision:
    return Decision(Kind.CLASS_LIST, value=[[name, number, list(codes)] for name, number, codes in people])


def of_key(path: Path | None) -> Decision:
    return Decision(Kind.KEY, value=path and str(path))


def of_task(task: ProgramTask) -> Decision:
    given = task.options._asdict() | {"input": task.typed, "counts": task.counts}
    return Decision(Kind.TASK, value={name: value for name, value in given.items() if value} or None)


def earlier_lists() -> Iterator[list[Person]]:
    """The class lists that other work was marked with, the newest first."""
    seen = set[tuple[Person, ...]]()
    for _, decisions in logs_in(decisions_folder()):
        if (people := class_list_in(decisions)) and tuple(people) not in seen:
            seen.add(tuple(people))
            yield people


def fits(people: Sequence[Person], book: MarkBook) -> bool:
    """Whether most of the work bears whole names or numbers from this list."""
    register = Register(people)
    named = {register.sure(sender.labels) for student in book.students for sender in student.senders} - {frozenset()}
    return len(named) > 1 and 2 * len(named) > len(book.students)
