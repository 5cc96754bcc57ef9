"""Classes' work as it reaches a teacher: hand-ins, programs, notebooks and output, in folders and in zips."""

import io
import json
import zipfile
from pathlib import Path

from hanoi.core.slices import finish
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.student import new_student
from hanoi.core.teach.versions import outline_of
from hanoi.core.teach.workbook import PageWork, PlainAttempt, Visit, Workbook
from hanoi.files.handing_in import hand_in
from hanoi.files.work_files import open_file
from programs.printing import listing

RIGHT = """def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, "->", dst)
    hanoi(n - 1, via, src, dst)


hanoi(3, "A", "B", "C")
"""
SECOND_CALL = RIGHT.replace("via, src, dst)\n\n", "via, dst, src)\n\n")
RENAMED_SECOND_CALL = """# 汉诺塔
def move(k, a, c, b):
    if k == 1:
        print(a, "-->", c)
    else:
        move(k - 1, a, b, c)
        print(a, "-->", c)
        move(k - 1, c, b, a)


move(3, "A", "C", "B")
"""
NO_BASE = RIGHT.replace("    if n == 0:\n        return\n", "")
RIGHT_IN_C = """#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%c -> %c\\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    hanoi(3, 'A', 'B', 'C');
    return 0;
}
"""
SECOND_CALL_IN_C = RIGHT_IN_C.replace("spare, from, to)", "from, spare, to)")
FEWEST, ONE_MORE = "AC AB CB AC BA BC AC", "AB BC AB CB AC BA BC AC"
HOMEWORK = """format = 3
title = "Week 5"
[[pages]]
title = "Three discs"
discs = 3
task = "shortest"
[[pages]]
title = "Five discs"
discs = 5
question = "How many moves do five discs take?"
answer = 31
[[pages]]
title = "Why"
question = "Explain why each disc doubles the work."
points = 2
[[pages]]
title = "Your function"
discs = 3
points = 3
program = '''
def hanoi(n, src, via, dst):
    pass
'''
"""


def zipped(files, encoding=None):
    """With an `encoding`, names are written as Windows writes them: in its code page, and with no flag."""
    stand_ins = {}
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if encoding and not name.isascii():
                stand_in = f"{len(stand_ins):04}".ljust(len(true := name.encode(encoding)), "~")
                stand_ins[stand_in.encode()], name = true, stand_in
            archive.writestr(name, content)
    written = data.getvalue()
    for stand_in, true in stand_ins.items():
        written = written.replace(stand_in, true)
    return written


def notebook(*cells):
    made = [{"cell_type": "code", "source": cell.splitlines(keepends=True), "outputs": []} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Towers"}, *made], "nbformat": 4})


def write_hand_in(handout, folder, student, moves="", answers=(), why="", code="", language="en"):
    """Of HOMEWORK. `student` is a name, or a student who has handed in before. Returns the file and the student."""
    lesson = finish(open_file(handout)).work.lesson
    student = (new_student(student) if isinstance(student, str) else student)._replace(language=language)
    at = student.handed_in + 1

    def visited(**fields):
        return PageWork(frozenset([Visit(f"s{at}", at, seconds=30, **fields)]))

    pages = (
        visited(current=PlainAttempt(moves, step=str(len(moves.split()))), moved_at=at) if moves else PageWork(),
        PageWork(given=frozenset(Answer(text, language, at + order) for order, text in enumerate(answers))),
        PageWork(given=frozenset([Answer(why, language, at, in_quiz=True)] if why else [])),
        visited(program=Program(code), coded_at=at) if code else PageWork(),
    )
    Path(folder).mkdir(parents=True, exist_ok=True)
    path, book = hand_in(lesson, Workbook(student, outline_of(lesson), pages), Path(folder))
    return path, book.student


_FIRST = "Ann Bo Cy Dara Eli Fay Gus Hana Ivo Jude Kit Lena Milo Nia Omar Pia Quin Rosa Sam Tess".split()  # noqa: SIM905
_LAST = "Lee Chen Okafor Novak Rossi Müller Silva Tanaka Petrov O'Neil".split()  # noqa: SIM905
NAMES = [f"{first} {_LAST[at % 10]}" for at, first in enumerate(_FIRST)]
NAMES += "张三 李四 王芳 赵六 孙悦 周杰 吴迪 郑爽 冯远 陈晨 褚健 卫东".split()  # noqa: SIM905
CLASS_LIST = "Class 7B register\n\nStudent number;Name;Group\n" + "".join(
    f"{20270100 + at};{name};7B\n" for at, name in enumerate(NAMES)
)


def mixed_class(handout, scratch):
    """The files of a Moodle zip in which the first 30 of NAMES handed in."""
    function, call = RIGHT.split("\n\n\n")
    loose = [
        {"hanoi.py": f"# NAME\n{SECOND_CALL}"},
        {"towers.c": RIGHT_IN_C},
        {"hanoi.py": RENAMED_SECOND_CALL.encode("gbk")},
        {"hw.zip": zipped({"hw/main.py": f"from towers import hanoi\n{call}", "hw/towers.py": function})},
        {"output.txt": listing(3)},
        {"Towers.ipynb": notebook("%matplotlib inline", function, call)},
        {"hanoi.c": SECOND_CALL_IN_C},
        {"out.txt": "A -> C\nA -> C\n"},
        {"hanoi.py": NO_BASE},
        {"report.docx": b"PK"},
    ]
    files = {"__MACOSX/._hanoi.py": b"\0\5"}
    for at, name in enumerate(NAMES[:30]):
        if at % 3 == 2:
            own = {
                path: text.replace("NAME", name) if isinstance(text, str) else text
                for path, text in loose[at // 3].items()
            }
        else:
            path, _ = write_hand_in(
                handout,
                scratch,
                name,
                ONE_MORE if at % 4 == 1 else FEWEST,
                [["31"], ["32", "31"], ["25"], ["32"], ["31 moves"]][at % 5],
                "You move the smaller tower twice, once off the big disc and once back onto it." if at < 5 else "",
                SECOND_CALL if at % 4 == 0 else RIGHT,
                "zh" if at >= 20 else "en",
            )
            own = {path.name: path.read_bytes()}
        files |= {f"{name}_{4700 + at}_assignsubmission_file_/{path}": content for path, content in own.items()}
    return files
