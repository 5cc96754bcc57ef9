"""What a student's program came to, in a few words."""

from hanoi.core.phrase import Plural, Problem
from hanoi.core.teach.program import Program
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.options import Unreadable
from hanoi.text.language import say, tr


def verdict_words(verdict: Verdict | None, line: int) -> str:
    words = {
        None: tr("not run"),
        Verdict.OPTIMAL: tr("works, in the fewest moves"),
        Verdict.SOLVED: tr("works, with extra moves"),
        Verdict.ONE_SIZE: tr("not shown to work for other sizes"),
        Verdict.UNFINISHED: tr("stops short of the goal"),
        Verdict.WRONG_GOAL: tr("ends on the wrong peg"),
        Verdict.ILLEGAL: tr("breaks a rule"),
        Verdict.CRASHED: tr("crashes"),
        Verdict.UNREADABLE: tr("not judged"),
        Verdict.RIGHT_COUNT: tr("counts right"),
        Verdict.WRONG_COUNT: tr("counts wrongly"),
    }[verdict]
    return tr("line {line}: {verdict}", line=line, verdict=words) if line else words


def program_words(program: Program) -> str:
    parts = [verdict_words(program.verdict, program.line)]
    if program.passed and not program.is_right:
        parts.append(tr("an earlier run worked"))
    if program.runs:
        parts.append(say(Plural("{count:,} runs", "{count:,} run", program.runs)))
    return tr(", ").join(parts)


def problem_in_words(problem: Problem) -> str:
    """Without the command line's options for its readings, which are buttons here."""
    return say(problem.doubt if isinstance(problem, Unreadable) else problem)
