"""`hanoi assign`: writes the students' copy of a lesson."""

import sys
from argparse import Namespace

from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.assignment import for_students
from hanoi.files.work_files import open_file, write_handout
from hanoi.text.assignments import judging_words


def run(options: Namespace) -> int:
    if options.out.suffix.lower() != ".hanoi":
        raise Problem("The students' copy must end in .hanoi")
    if options.quiz and options.allow_answers:
        raise Problem("A quiz holds no answers, so --quiz can't be used with --allow-answers")
    opened = finish(open_file(options.lesson))
    if opened.warning:
        print(f"hanoi: {opened.warning}", file=sys.stderr)
    wanted = {"hints": not options.no_hints, "answers": options.allow_answers}
    allowed = [name for name, is_allowed in wanted.items() if is_allowed]
    write_handout(options.out, finish(for_students(opened.work.lesson, allowed, judging_words(), options.quiz)))
    return 0
