"""Long runs are recorded by a quicker path, and then not at all."""

import pytest

import oracle
from hanoi.core.slices import finish
from hanoi.core.trace.trace import MomentKind
from hanoi.judge.running import limits
from hanoi.judge.running.playback import playback_of
from hanoi.judge.running.runner import ProgramTask, run_program, run_resized
from styles import STYLES


@pytest.mark.parametrize(("style", "lines"), [("plain", {5}), ("helper", {2}), ("silent-lists", {4})])
def test_every_call_and_move_of_twelve_discs_is_traced(style, lines):
    run = finish(run_resized(finish(run_program(STYLES[style], ProgramTask())), 12)).run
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
    run = finish(run_program(source, ProgramTask())).run
    timeline, trace, _ = finish(playback_of(run, ProgramTask().puzzle))
    assert (run.record.whole, run.verdict, trace.steps[-1]) == (False, "optimal", 15)
    assert timeline.step(15).position == oracle.tower("classic", 4, 3, 2)
    assert finish(run_program(source.replace("via, src, dst", "via, dst, src"), ProgramTask())).run.verdict == "illegal"
