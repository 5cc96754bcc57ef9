"""What a student's program came to, in a few words."""

from hanoi.core.phrase import Plural
from hanoi.core.teach.program import PASSING, Program
from hanoi.text.language import say, tr


def verdict_words(verdict: str, line: int) -> str:
    words = {
        "": tr("not run"),
        "optimal": tr("works, in the fewest moves"),
        "solved": tr("works, with extra moves"),
        "one-size": tr("not shown to work for other sizes"),
        "unfinished": tr("stops short of the goal"),
        "wrong-goal": tr("ends on the wrong peg"),
        "illegal": tr("breaks a rule"),
        "crashed": tr("crashes"),
        "unreadable": tr("its moves can't be read"),
    }[verdict]
    return tr("line {line}: {verdict}", line=line, verdict=words) if line else words


def program_words(program: Program) -> str:
    parts = [verdict_words(program.verdict, program.line)]
    if program.passed and program.verdict not in PASSING:
        parts.append(tr("an earlier run worked"))
    if program.runs:
        parts.append(say(Plural("{count:,} runs", "{count:,} run", program.runs)))
    return tr(", ").join(parts)
