"""Judges programs and outputs, each only once however often it is handed in."""

import pickle
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from hanoi.core.phrase import Phrase, Plural, Problem
from hanoi.core.slices import Slices, together
from hanoi.core.teach.ids import digest
from hanoi.core.teach.verdict import Verdict
from hanoi.files.disk import stamp_of
from hanoi.judge.marking.finding import Finding, Played, judge_output, unjudged
from hanoi.judge.marking.items import Item
from hanoi.judge.output.options import Options
from hanoi.judge.output.tasks import task_of
from hanoi.judge.running.task import ProgramTask
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.marking import program_findings
    from hanoi.judge.sandbox import preparing, process

Exam = tuple[Item, ProgramTask]
_KEPT_CLASSES = {(each.__module__, each.__name__): each for each in (Finding, Played, Options, Phrase, Plural, Verdict)}


class _FindingReader(pickle.Unpickler):
    """It can make nothing but a finding, whatever the file holds."""

    def find_class(self, module: str, name: str) -> Any:
        return _KEPT_CLASSES[module, name]


@cache
def _judges_version() -> str:
    """It changes with the app, so that no verdict outlives the code that gave it. A bundle's code is in its program."""
    sources = [Path(sys.executable), *sorted(Path(__file__).parents[2].rglob("*.py"))]
    return digest(*(stamp[:2] for stamp in map(stamp_of, sources) if stamp))


@lru_cache(maxsize=64)
def _task_key(task: ProgramTask) -> str:
    return digest(task._replace(board=None), task.board and task_of(task.board))


def _key(item: Item, task: ProgramTask) -> str:
    return f"{item.digest[:24]}-{_task_key(task)}"


class Examiner:
    def __init__(self, folder: Path | None = None) -> None:
        """With a `folder`, findings are kept there for the next time."""
        self._folder = folder and folder / _judges_version()
        self._known: dict[str, Finding] = {}
        self._passing: set[str] = set()
        """The keys of findings that say only that this computer could not judge just now."""

    def finding(self, item: Item, task: ProgramTask) -> Finding | None:
        """None until it has been judged."""
        if item.lack:
            return unjudged(item.lack)
        if (key := _key(item, task)) not in self._known and self._folder:
            # A kept finding that is missing or damaged in any way is simply made again.
            with suppress(Exception), (self._folder / key).open("rb") as file:
                self._known[key] = Finding(*_FindingReader(file).load())
        return self._known.get(key)

    def try_again(self) -> None:
        while self._passing:
            del self._known[self._passing.pop()]

    def _keep(self, key: str, finding: Finding) -> None:
        if self._folder:
            with suppress(OSError):
                if not self._folder.exists():
                    shutil.rmtree(self._folder.parent, ignore_errors=True)
                    self._folder.mkdir(parents=True)
                (self._folder / key).write_bytes(pickle.dumps(finding))

    def _judge(self, key: str, item: Item, task: ProgramTask) -> Slices[None]:
        is_lasting = True
        if item.program:
            finding, is_lasting = yield from program_findings.judge(item.program, task, item.is_pasted)
        elif task.counts:
            finding = unjudged(Phrase("Output can't show that a program counts rightly. Ask for the program"))
        else:
            assert item.output
            finding = yield from judge_output(item.output, task_of(task.board) if task.board else task.options)
            # It may have been locked or half written, and trying again costs little.
            is_lasting = finding.verdict is not Verdict.UNREADABLE
        self._known[key] = finding
        if is_lasting:
            self._keep(key, finding)
        else:
            self._passing.add(key)

    def judge(self, exams: Iterable[Exam]) -> Slices[None]:
        new = dict[str, Exam]()
        for exam in exams:
            if self.finding(*exam) is None:
                new[_key(*exam)] = exam
            yield None
        if any(item.program for item, _ in new.values()):
            # Or several runs would each do it. Each tells its own student if it has failed.
            with suppress(Problem):
                yield from preparing.prepare()
        known = len(self._known)
        for _ in together((self._judge(key, *exam) for key, exam in new.items()), process.AT_ONCE if new else 1):
            yield min(1.0, (len(self._known) - known) / len(new))


def deciding(judged: Sequence[tuple[Item, Finding]]) -> list[tuple[Item, Finding]]:
    """Of one student's items, those that count. Output counts only where no program could be judged."""
    programs = [each for each in judged if each[0].program or each[0].lack]
    is_judged = any(finding.verdict is not Verdict.UNREADABLE for _, finding in programs)
    outputs = [each for each in judged if each[0].output and each[1].verdict is not Verdict.UNREADABLE]
    return programs if is_judged else outputs or programs or list(judged[:1])
