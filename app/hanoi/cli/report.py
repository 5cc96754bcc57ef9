"""`hanoi report`: a line for each student."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import Problem, excerpt
from hanoi.core.slices import finish
from hanoi.core.teach.report import HandIn
from hanoi.judge.marking.hand_ins import HandInReader, read_key
from hanoi.judge.marking.report_table import report_csv, student_facts
from hanoi.text.assignments import judging_words


def _line(hand_in: HandIn, asked: list[int]) -> str:
    results = {index + 1: hand_in.pages[index] for index in asked}
    stuck = [str(number) for number, result in results.items() if result.is_stuck]
    parts = [f"{sum(result.is_done for result in results.values())} of {len(asked)} done"]
    if stuck:
        parts.append(f"stuck on page {', '.join(stuck)}")
    if unmarked := [str(number) for number, result in results.items() if result.is_unmarked]:
        parts.append(f"can't tell on page {', '.join(unmarked)}")
    parts += [f"hints: {sum(result.hints for result in results.values())}"]
    parts += [f"minutes: {round(sum(result.seconds for result in hand_in.pages) / 60)}"]
    return f"{hand_in.student.name}: {'; '.join(parts)} [{excerpt(str(hand_in.path), 4096)}]"


def run(options: Namespace) -> int:
    key = finish(read_key(options.key, judging_words())) if options.key else None
    with progress("report") as show:
        report = finish(HandInReader(key).report(list(map(Path, expand_wildcards(options.paths)))), show)
    if options.csv:
        sys.stdout.buffer.write(report_csv(report))
    else:
        asked = report.asked_pages
        for hand_in in report.hand_ins:
            print(json.dumps(student_facts(hand_in)) if options.json else _line(hand_in, asked))
    sys.stdout.flush()
    for path, cause in report.left_out:
        print(f"hanoi: {excerpt(str(path), 4096)}: {cause}", file=sys.stderr)
    if report.lacks_key:
        print("hanoi: a quiz has no answers in it, so none is marked. Add --key and your lesson", file=sys.stderr)
    if not report.hand_ins:
        raise Problem("No hand-ins were found")
    return 2 if report.left_out else 0
