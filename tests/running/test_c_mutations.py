"""Every swap of pegs and each classic mistake, in C and C++."""

from collections import Counter
from functools import cache

import pytest

from c_styles import STYLES, mutants
from hanoi.core.slices import finish
from hanoi.judge.running.judgement import first_judgement, judge_program
from hanoi.judge.running.task import ProgramTask, Submission


def first_run(name, source):
    return finish(first_judgement(Submission(source, name), ProgramTask())).run


@cache
def tally(name):
    """The shortest solution is unique, so a copy is right just if it prints what the original does."""
    counts, right = Counter(), first_run(name, STYLES[name]).record.output
    for mutant in mutants(STYLES[name]):
        run = first_run(name, mutant.source)
        is_right = run.record.output == right and run.record.ending.kind == "done"
        assert run.solves == is_right, mutant.source
        assert run.diagnosis.line in {None, *(() if is_right else mutant.lines)}, mutant.source
        counts["right" if is_right else "named" if run.diagnosis.line else "unnamed"] += 1
    return counts


@pytest.mark.parametrize("name", STYLES)
def test_a_right_program_passes_at_every_size(name):
    outcome = finish(judge_program(Submission(STYLES[name], name), ProgramTask()))
    assert (outcome.run.verdict, outcome.run.diagnosis.line) == ("optimal", None)
    assert outcome.run.report.moves == 2**outcome.run.discs - 1
    assert outcome.run.roles is not None
    assert outcome.trial.fails_at is None and set(outcome.trial.passed) >= set(range(2, 9))


@pytest.mark.parametrize("ending", [".c", ".cpp"])
def test_no_faulty_copy_passes_and_nine_in_ten_get_their_line(ending):
    total = sum((tally(name) for name in STYLES if name.endswith(ending)), Counter())
    print(total)
    assert total["named"] >= 0.9 * (total["named"] + total["unnamed"]) > 60
