"""Every swap of pegs and each classic mistake, in programs of many styles."""

from collections import Counter
from functools import cache

import pytest

from hanoi.core.slices import finish
from hanoi.judge.running.judgement import first_judgement, judge_program
from hanoi.judge.running.task import ProgramTask, Submission
from styles import STYLES, mutants, plays_right


@cache
def tally(style):
    counts = Counter()
    for mutant in mutants(STYLES[style]):
        run = finish(first_judgement(Submission(mutant.source), ProgramTask())).run
        is_right = plays_right(style, mutant.source)
        assert run.solves == is_right, mutant.source
        assert run.diagnosis.line in {None, *(() if is_right else mutant.lines)}, mutant.source
        counts["right" if is_right else "named" if run.diagnosis.line else "unnamed"] += 1
    return counts


@pytest.mark.parametrize("style", STYLES)
def test_a_right_program_passes_at_every_size(style):
    outcome = finish(judge_program(Submission(STYLES[style]), ProgramTask()))
    assert (outcome.run.verdict, outcome.run.diagnosis.line) == ("optimal", None)
    assert outcome.run.report.moves == 2**outcome.run.discs - 1
    assert outcome.run.roles is not None
    trial = outcome.trial
    assert trial.fails_at is None and set(trial.passed) >= set(range(2, 9))


@pytest.mark.parametrize("style", STYLES)
def test_no_faulty_copy_passes_and_no_wrong_line_is_named(style):
    assert tally(style)["named"] > 2 * tally(style)["unnamed"]


def test_nine_faulty_copies_in_ten_get_their_line():
    total = sum(map(tally, STYLES), Counter())
    print(total)
    assert total["named"] >= 0.9 * (total["named"] + total["unnamed"]) > 500
