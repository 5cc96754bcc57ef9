"""Long runs are recorded by a quicker path, and then not at all."""

import pytest

import oracle
from hanoi.core.slices import finish
from hanoi.core.trace.trace import MomentKind
from hanoi.judge.running.judgement import first_judgement
from hanoi.judge.running.playback import playback_of
from hanoi.judge.running.task import ProgramTask, Submission
from hanoi.judge.sandbox import limits
from styles import STYLES


def run_of(source, task):
    return finish(first_judgement(Submission(source), task)).run


@pytest.mark.parametrize(("style", "lines"), [("plain", {5}), ("helper", {2}), ("silent-lists", {4})])
def test_every_call_and_move_of_twelve_discs_is_traced(style, lines):
    run = run_of(STYLES[style], ProgramTask().with_size(12))
    trace = finish(playback_of(run, ProgramTask().puzzle)).trace
    assert (run.verdict, trace.steps[-1]) == ("optimal", 2**12 - 1)
    assert trace.moment(trace.length - 1).calls_made == 2**13 - 1 + (style == "helper") * 2**12
    for step in range(1, 2**12, 37):
        moment = trace.moment(trace.index_of(step))
        tower = [frame.node.tower for frame in moment.frames if frame.node.tower][-1]
        assert moment.kind is MomentKind.MOVE and moment.line in lines
        assert tower.discs == (step & -step).bit_length()


def test_moves_past_the_tracing_limit_are_judged_and_can_be_played():
    source = f"for _ in range({limits.EVENTS}):\n    pass\n{STYLES['plain']}"
    run = run_of(source, ProgramTask())
    timeline, trace, *_ = finish(playback_of(run, ProgramTask().puzzle))
    assert (run.record.whole, run.verdict, trace.steps[-1]) == (False, "optimal", 15)
    assert timeline.step(15).position == oracle.tower("classic", 4, 3, 2)
    assert run_of(source.replace("via, src, dst", "via, dst, src"), ProgramTask()).verdict == "illegal"
