"""Runs the programs in a report. What a hand-in says of its own program is not trusted."""

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices, together
from hanoi.core.teach.report import PageResult, Report
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.running.judgement import judge_program
from hanoi.judge.running.task import ProgramTask, Submission, task_on_page
from hanoi.judge.sandbox.preparing import prepare
from hanoi.judge.sandbox.process import AT_ONCE

_Entry = tuple[str, ProgramTask]


def _entry(result: PageResult, source: str) -> _Entry:
    assert result.program
    return source, task_on_page(result.page).with_answers(result.program.typed)


class ProgramMarker:
    """It remembers each mark, so unchanged code is run only once, however many students hand it in."""

    def __init__(self) -> None:
        self._marks: dict[_Entry, tuple[Verdict, int]] = {}
        self._unfinished: set[_Entry] = set()
        """Those that this computer could not run just now."""

    def _mark(self, entry: _Entry) -> Slices[None]:
        try:
            judgement = yield from judge_program(Submission(entry[0]), entry[1])
            self._marks[entry] = judgement.mark
            if judgement.run.record.ending.kind != "slow" and not (judgement.trial and judgement.trial.was_too_slow):
                return
        except Problem:
            self._marks[entry] = Verdict.UNREADABLE, 0
        self._unfinished.add(entry)

    def _run(self, entries: list[_Entry]) -> Slices[None]:
        if new := [entry for entry in dict.fromkeys(entries) if entry not in self._marks]:
            yield from prepare()
            yield from together(list(map(self._mark, new)), AT_ONCE)

    def _marked(self, result: PageResult) -> PageResult:
        if not (program := result.program):
            return result
        verdict, line = self._marks[_entry(result, program.source)]
        passed = verdict.passes or (bool(program.worked) and self._marks[_entry(result, program.worked)][0].passes)
        return result._replace(program=program._replace(verdict=verdict, line=line, passed=passed))

    def marked(self, report: Report) -> Slices[Report]:
        while self._unfinished:
            del self._marks[self._unfinished.pop()]
        coded = [(result, result.program) for each in report.hand_ins for result in each.pages if result.program]
        yield from self._run([_entry(result, program.source) for result, program in coded])
        failing = [each for each in coded if not self._marks[_entry(each[0], each[1].source)][0].passes]
        yield from self._run([_entry(result, program.worked) for result, program in failing if program.worked])
        hand_ins = (each._replace(pages=tuple(map(self._marked, each.pages))) for each in report.hand_ins)
        return report._replace(hand_ins=tuple(hand_ins))
