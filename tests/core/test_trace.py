"""The derived traces against Python itself, and the copied programs against real compilers."""

import gc
import random
import shutil
import subprocess
import sys
import weakref

import pytest

import oracle
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES, read_rules
from hanoi.core.teach.panels import CODE_LANGUAGES
from hanoi.core.teach.tracing import Style, trace_at
from hanoi.core.teach.whole_programs import whole_program
from hanoi.core.trace.recorded import Event, RecordedTrace
from hanoi.core.trace.trace import Leaf, MomentKind

RECURSIVE = {name: rules.on(3) for name, rules in RULES.items() if rules.on(3).method}
RECURSIVE |= {arrows: read_rules(None, arrows) for arrows in ("AB,BC,CA,AC", "AB,BA,BC,CA,CB")}
PUZZLES = {
    f"{name} {sizes} to {dst}": Puzzle.of_towers(sizes, 3, rules, 0, dst)
    for name, rules in RECURSIVE.items()
    for sizes, dst in ((1, 2), (3, 1), (3, 2))
}
PUZZLES |= {f"{pegs} pegs": Puzzle.of_towers(discs, pegs) for discs, pegs in ((9, 4), (12, 6), (25, 20))}
PUZZLES["scattered"] = read_puzzle(RULES["classic"], None, None, "5,2,1/4/3", "B")
PUZZLES["no discs"] = Puzzle.of_towers(0, 3)
STYLES = {"base 0": Style(), "base 1": Style(base=1), "loop": Style(is_loop=True)}
STEPPED = ("hanoi", "fs", "pairs", "in_order", "solve")
PEGS = "ABCDEFGHIJKLMNOPQRST"


def moments(trace):
    return [trace.moment(index) for index in range(trace.length)]


def printed(timeline):
    label = timeline.puzzle.rules.label
    moves = [step.move for step in timeline.walk() if step.move]
    return [f"disc {label(disc)}: {PEGS[src]} -> {PEGS[dst]}" for disc, src, dst in moves]


def program(timeline, style, language="python"):
    return whole_program(trace_at(timeline, 0, style).script, timeline.puzzle, timeline.solution, language)


def really_run(timeline, style):
    """What sys.settrace sees: each event with its frames and the loop's stack, and then the printed lines."""
    text, seen, lines = program(timeline, style), [], []
    above = text[: text.index(trace_at(timeline, 0, style).source[0])].count("\n")

    def note(kind, frame):
        frames = []
        while frame:
            if frame.f_code.co_filename == "copied" and frame.f_code.co_name in STEPPED:
                values = {name: str(value) for name, value in frame.f_locals.items()}
                frames.insert(0, (frame.f_code.co_name, frame.f_lineno - above, values))
            frame = frame.f_back
        seen.append((kind, frames, [task[:3] for task in names.get("stack", ())[::-1]]))

    def tracer(frame, kind, _):
        if frame.f_code.co_name in STEPPED:
            note(kind, frame)
            return tracer
        return None

    def say(line):
        lines.append(line)
        note("move", sys._getframe())

    names, before = {"print": say}, sys.gettrace()
    sys.settrace(tracer)
    try:
        exec(compile(text, "copied", "exec"), names)
    finally:
        sys.settrace(before)
    return seen, lines


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize("name", PUZZLES)
def test_every_line_frame_and_value_is_what_python_really_does(name, base):
    timeline = Timeline.of(PUZZLES[name])
    trace, (seen, lines) = trace_at(timeline, 0, Style(base=base)), really_run(timeline, Style(base=base))
    *running, end = (moment for moment in moments(trace) if moment.line or moment.kind is not MomentKind.LINE)
    shown = [(m.kind.name.lower(), [(f.node.name, f.line, dict(f.values)) for f in m.frames]) for m in running]
    assert shown == [(kind, frames) for kind, frames, _ in seen]
    assert lines == printed(timeline)
    made = moved = deepest = 0
    for moment, (kind, frames, _) in zip(running, seen, strict=True):
        made, moved, deepest = made + (kind == "call"), moved + (kind == "move"), max(deepest, len(frames))
        assert (moment.calls_made, moment.step, moment.deepest) == (made, moved, deepest)
        assert kind != "move" or trace.index_of(moved) == moment.number
    assert (end.kind, end.frames, end.calls_made, end.deepest) == (MomentKind.END, (), made, deepest)


@pytest.mark.parametrize("name", PUZZLES)
def test_every_line_and_task_of_the_loop_is_what_python_really_does(name):
    timeline = Timeline.of(PUZZLES[name])
    trace, (seen, lines) = trace_at(timeline, 0, STYLES["loop"]), really_run(timeline, STYLES["loop"])
    loop = trace.source.index("  while stack:") + 1
    real = [(kind, frames[0][1], stack) for kind, frames, stack in seen if frames and kind in ("line", "move")]
    shown = [
        (m.kind.name.lower(), m.line, [(t.discs, PEGS[t.src], PEGS[t.dst]) for t in trace.tasks(m.number)[1]])
        for m in moments(trace)
        if m.line
    ]
    assert shown == [event for event in real if event[1] >= loop]
    assert lines == printed(timeline)
    size = timeline.puzzle.rules.size
    for step in list(timeline.walk())[:-1]:
        in_hand, _ = trace.tasks(trace.index_of(step.number + 1))
        assert in_hand is None or size(in_hand.largest) == size(step.move.disc)


def leaves(trace, node=None):
    for part in trace.parts(node):
        yield from [part.move] if isinstance(part, Leaf) else leaves(trace, part)


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_moves_of_the_tree_from_left_to_right_are_the_solution(name, base):
    timeline = Timeline.of(PUZZLES[name])
    size, trace = timeline.puzzle.rules.size, trace_at(timeline, 0, Style(base=base))
    moves = [step.move for step in timeline.walk() if step.move]
    assert [(size(disc), src, dst) for disc, src, dst in leaves(trace)] == [(size(d), s, t) for d, s, t in moves]


@pytest.mark.parametrize("parked", range(1, 6))
def test_the_trace_parks_what_the_class_chose(parked):
    timeline = Timeline.of(Puzzle.of_towers(6, 4), parked)
    assert list(leaves(trace_at(timeline, 0, Style()))) == [step.move for step in timeline.walk() if step.move]


def test_any_moment_of_64_discs():
    chance, timeline = random.Random(1), Timeline.of(Puzzle.of_towers(64, 3))
    for base, calls, depth in ((0, 2**65 - 1, 65), (1, 2**64 - 1, 64)):
        trace = trace_at(timeline, 0, Style(base=base))
        end = trace.moment(trace.length - 1)
        assert (end.step, end.calls_made, end.deepest) == (2**64 - 1, calls, depth)
        for step in (chance.randrange(1, 2**64) for _ in range(20)):
            values = dict(trace.moment(trace.index_of(step)).frames[-1].values)
            before, after = (oracle.classic_position(64, number) for number in (step - 1, step))
            assert before[PEGS.index(values["src"])][-1] == after[PEGS.index(values["dst"])][-1] == int(values["n"])


def test_a_thousand_calls_deep_is_no_trouble():
    trace = trace_at(Timeline.of(Puzzle.of_towers(1000, 3)), 0, Style())
    assert len(trace.moment(trace.index_of(1)).frames) == 1000


def test_a_trace_is_freed_without_the_garbage_collector():
    timeline = Timeline.of(Puzzle.of_towers(5))
    trace = trace_at(timeline, 0, Style())
    trace.parts(trace.moment(trace.index_of(9)).frames[-1].node)
    held = weakref.ref(trace)
    del trace
    gc.disable()
    try:
        for discs in (2, 3, 4):
            trace_at(Timeline.of(Puzzle.of_towers(discs)), 0, Style())
        assert held() is None
    finally:
        gc.enable()


def test_a_recording_of_the_same_events_is_the_same_trace():
    derived = trace_at(Timeline.of(Puzzle.of_towers(3, 3)), 0, Style())
    moves = leaves(derived)
    events = [
        Event(m.kind, m.line, "hanoi", m.frames[-1].values)
        if m.kind is MomentKind.CALL
        else Event(m.kind, m.line, move=next(moves) if m.kind is MomentKind.MOVE else None)
        for m in moments(derived)[:-1]
    ]
    towers = {m.frames[-1].values: m.frames[-1].node.tower for m in moments(derived)[:-1]}
    recorded = RecordedTrace("\n".join(derived.source), events, lambda _, arguments: towers[arguments])
    assert moments(recorded) == [moment._replace(remark=None) for moment in moments(derived)]
    assert list(leaves(recorded)) == list(leaves(derived))
    assert [recorded.lines_after(step) for step in range(8)] == [derived.lines_after(step) for step in range(8)]


def test_a_recording_may_stop_with_calls_open():
    call = Event(MomentKind.CALL, 1, "f", (("n", "1"),))
    events = [Event(MomentKind.LINE, 3), call, Event(MomentKind.MOVE, 2, move=Move(1, 0, 2)), call]
    trace = RecordedTrace("def f(n):\n\tf(n)\nf(1)\n", events)
    assert (trace.length, trace.source[1], trace.moment(0).frames) == (4, "    f(n)", ())
    assert [(frame.line, frame.node.last) for frame in trace.moment(3).frames] == [(2, 4), (1, 4)]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["classic 3 to 2", "cyclic 3 to 2", "doubled-ordered 3 to 2", "4 pegs"])
def test_every_language_lights_its_own_form_of_each_line(name, style):
    timeline = Timeline.of(PUZZLES[name])
    python = trace_at(timeline, 0, STYLES[style])
    for language in CODE_LANGUAGES[1:]:
        trace = trace_at(timeline, 0, STYLES[style]._replace(language=language))
        for ours, theirs in zip(moments(trace)[:-1], moments(python)[:-1], strict=True):
            line, original = trace.source[ours.line - 1].strip(), python.source[theirs.line - 1].strip()
            if original.startswith(("hanoi(", "fs(", "pairs(", "push(")):
                assert line.rstrip(";") == original
            assert line.startswith("move") == original.startswith("move")


COMPILED = [
    (name, style)
    for name in ("classic 3 to 2", "cyclic 3 to 2", "doubled 3 to 1", "doubled-ordered 3 to 2", "6 pegs")
    for style in STYLES
] + [("scattered", "base 1"), ("scattered", "loop"), ("no discs", "base 1"), ("20 pegs", "base 0")]


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
@pytest.mark.parametrize(("name", "style"), COMPILED)
def test_the_copied_c_compiles_and_prints_the_solution(name, style, tmp_path):
    timeline, source, built = Timeline.of(PUZZLES[name]), tmp_path / "copied.c", tmp_path / "copied.exe"
    source.write_text(program(timeline, STYLES[style], "c"), "ascii")
    output("gcc", "-std=c99", "-Wall", "-Werror", "-pedantic", source, "-o", built)
    assert output(built) == printed(timeline)


@pytest.mark.skipif(not (shutil.which("javac") and shutil.which("java")), reason="needs a JDK")
def test_the_copied_java_compiles_and_prints_the_solution(tmp_path):
    """Each in a package of its own, so that Java has to start only twice."""
    calls, expected = "", []
    for number, (name, style) in enumerate(COMPILED):
        timeline = Timeline.of(PUZZLES[name])
        runner = f"public class Run{number} {{ public static void run() {{ Main.main(null); }} }}"
        text = f"package p{number};\n{program(timeline, STYLES[style], 'java')}{runner}"
        (tmp_path / f"Run{number}.java").write_text(text, "ascii")
        calls, expected = f"{calls} p{number}.Run{number}.run();", expected + printed(timeline)
    (tmp_path / "All.java").write_text(f"class All {{ public static void main(String[] a) {{{calls} }} }}", "ascii")
    output("javac", "-d", tmp_path, *tmp_path.glob("*.java"))
    assert output("java", "-cp", tmp_path, "All") == expected


@pytest.mark.parametrize(
    ("rules", "start"),
    [
        ("classic", "14,11,8,5,2/13,10,7,4,1/12,9,6,3/"),
        ("doubled-ordered", "9b,9a,8b,7a/8a,7b,6b,6a,5b,5a/4,4,3,3,2,2,1,1"),
    ],
)
def test_a_plan_that_gathers_scattered_discs_is_traced_too(rules, start):
    timeline = Timeline.of(read_puzzle(RULES[rules], None, None, start, "C"))
    assert not timeline.pending
    trace, size = trace_at(timeline, 0, Style()), timeline.puzzle.rules.size
    moves = [step.move for step in timeline.walk() if step.move]
    assert [(size(disc), src, dst) for disc, src, dst in leaves(trace)] == [(size(d), s, t) for d, s, t in moves]
