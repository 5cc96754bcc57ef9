"""Runs one program of a class, and keeps only what marking needs."""

import re

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.files.kinds import is_notebook
from hanoi.judge.marking.finding import Finding, finding_of, unjudged
from hanoi.judge.running.endings import sentences
from hanoi.judge.running.judgement import Judgement, judge_program
from hanoi.judge.running.task import ProgramTask, Submission


def _mistake(judgement: Judgement) -> str:
    run = judgement.deciding_run
    if run.diagnosis.kind:
        return run.diagnosis.kind
    if run.record.ending.kind in ("syntax", "time", "depth"):
        return run.record.ending.kind
    return "other-size" if run is not judgement.run else ""


def _finding(judgement: Judgement) -> Finding:
    """A program that fails at some size has the finding of that size."""
    run, case, message = judgement.deciding_run, judgement.wrong_case, judgement.diagnosis.text
    if run is not judgement.run:
        message = sentences(message, run.diagnosis.text)
    return (finding_of(run.report) if run.report else Finding(run.verdict, message, None, 0, 0))._replace(
        verdict=run.verdict,
        message=message,
        outcome=None,
        departure=None,
        crash=run.crash,
        discs=run.discs,
        source_line=run.diagnosis.line,
        general=judgement.is_general,
        fails_at=judgement.fails_at,
        fails_pegs=case.pegs if case else None,
        on_a_page=judgement.mark[0],
        mistake="" if run.solves else _mistake(judgement),
    )


def _may_hold_drafts(source: str, ending: str) -> bool:
    """A cell that fails stops the cells after it, and a function may be written a second time further down."""
    defined = re.findall(r"(?m)^def +(\w+)", source)
    return ending in ("error", "syntax") or len(set(defined)) < len(defined)


def judge(program: Submission, task: ProgramTask, is_pasted: bool) -> Slices[tuple[Finding, bool]]:
    """Also says whether the finding will hold another time."""
    try:
        judgement = yield from judge_program(program, task)
    except Problem as problem:
        return unjudged(problem), False
    ending = judgement.run.record.ending.kind
    if is_pasted and ending == "syntax":
        cause = Phrase("It looks like code, but may have other text in it")
        return unjudged(sentences(cause, judgement.diagnosis.text)), True
    finding = _finding(judgement)
    if is_notebook(program.name) and not judgement.mark[0].passes and _may_hold_drafts(program.source, ending):
        doubt = Phrase("Its cells were run from the top. Some may be drafts, so look at it yourself")
        finding = finding._replace(message=sentences(finding.message, doubt), on_a_page=Verdict.UNREADABLE)
    return finding, ending not in ("slow", "abrupt") and not (judgement.trial and judgement.trial.was_too_slow)
