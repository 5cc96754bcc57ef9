"""`hanoi assign`: writes the students' copy of a lesson."""

import sys
from argparse import Namespace

from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.assignment import for_students
from hanoi.files.disk import is_same_file
from hanoi.files.lesson_reader import open_file
from hanoi.files.lesson_writer import write_file
from hanoi.text.assignments import judging_words


def run(options: Namespace) -> int:
    if options.out.suffix.lower() != ".hanoi":
        raise Problem("The students' copy must end in .hanoi")
    if is_same_file(options.lesson, options.out):
        raise Problem("The students' copy needs another name: it would replace the lesson")
    opened = finish(open_file(options.lesson))
    if opened.warning:
        print(f"hanoi: {opened.warning}", file=sys.stderr)
    allowed = ["hints"] * (not options.no_hints) + ["answers"] * options.allow_answers
    write_file(options.out, finish(for_students(opened.work.lesson, allowed, judging_words())))
    return 0
