"""`hanoi run`: a row for each program, and for the output of a student who sent no program."""

from argparse import Namespace
from pathlib import Path

from hanoi.cli.findings import Row, print_csv, print_lines, print_remarks, status_of, totals
from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import finish
from hanoi.core.teach.ids import digest
from hanoi.core.teach.verdict import Verdict
from hanoi.files.kinds import is_class
from hanoi.files.programs import read_program
from hanoi.judge.marking.examiner import Examiner, deciding
from hanoi.judge.marking.finding import Finding, flagged
from hanoi.judge.marking.inbox import Inbox
from hanoi.judge.marking.items import Item
from hanoi.judge.marking.names import Register
from hanoi.judge.marking.submissions import with_what_it_names
from hanoi.judge.output.options import Options, check_options
from hanoi.judge.running.task import ProgramTask

_MORE = ("source_line", "general", "fails_at", "fails_pegs")
_HAND_IN = Phrase("It is a lesson or a hand-in. Use hanoi report for hand-ins")


def task_in(arguments: Namespace) -> ProgramTask:
    options = Options(*(getattr(arguments, name, None) for name in Options._fields))
    check_options(options)
    answers = getattr(arguments, "input", None)
    return ProgramTask(options, None, answers and "\n".join(answers), getattr(arguments, "counts", None) or None)


def _by_itself(name: str) -> Item:
    try:
        program = with_what_it_names(path := Path(name), read_program(Path(name)).source)
    except Problem as problem:
        return Item(Path(name), name, "", lack=problem)
    return Item(path, name, digest(program), program=program)


def _by_student(path: Path) -> tuple[list[list[Item]], int]:
    """Also gives the number of files that there are."""
    inbox, students = Inbox([path]), dict[str, list[Item]]()
    finish(inbox.look())
    arrivals, files = inbox.arrivals(Register(()))
    for arrival in arrivals:
        items = finish(inbox.items(arrival)) or [Item(arrival.place, "", "", lack=_HAND_IN)]
        students.setdefault(arrival.key, []).extend(item._replace(name=str(item.path)) for item in items)
        files += sum(not entry.lack or entry.path == items[0].path for entry in arrival.files.values())
    return list(students.values()), files


def run(arguments: Namespace) -> int:
    task, names = task_in(arguments), expand_wildcards(arguments.files)
    students, files, has_class = list[list[Item]](), 0, any(is_class(Path(name)) for name in names)
    for name in names:
        own, count = _by_student(Path(name)) if is_class(Path(name)) else ([[_by_itself(name)]], 1)
        students, files = students + own, files + count
    examiner = Examiner()
    with progress(names[0]) as report:
        finish(examiner.judge((item, task) for items in students for item in items), report)
    judged = ([(item, finding) for item in items if (finding := examiner.finding(item, task))] for items in students)
    counted = [each for own in judged for each in deciding(own)]
    findings = flagged([finding for _, finding in counted])
    rows = [Row(item.name, finding) for (item, _), finding in zip(counted, findings, strict=True)]

    def more(finding: Finding) -> tuple[str, ...]:
        return _MORE if task.counts or finding.fails_pegs or finding.verdict is Verdict.RIGHT_COUNT else _MORE[:-1]

    if arguments.csv:
        print_csv(rows, _MORE)
    else:
        print_lines(rows, arguments, more, tells_reading=False)
    passed_over = [f"Other files passed over: {files - len(rows)}"] if files > len(rows) else []
    print_remarks((totals(rows) if has_class and not (arguments.json or arguments.csv) else []) + passed_over)
    return status_of(rows)
